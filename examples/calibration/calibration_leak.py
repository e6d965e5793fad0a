import numpy as np
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss

# Synthetic probabilities that are already calibrated
rng = np.random.default_rng(0)
p = rng.random(5000)
y = rng.random(5000) < p

n = 40
repair = IsotonicRegression(out_of_bounds="clip").fit(p[:n], y[:n])

before, after = {}, {}
for name, rows in [("same", slice(0, n)), ("new", slice(n, None))]:
    before[name] = brier_score_loss(y[rows], p[rows])
    after[name] = brier_score_loss(y[rows], repair.predict(p[rows]))
    print(f"{name} cases: Brier {before[name]:.3f} -> {after[name]:.3f}")
