import numpy as np
from sklearn.metrics import brier_score_loss, log_loss

y_test = np.array([1, 0, 0, 1])
proba = np.array([0.9, 0.1, 0.5, 0.1])

squares = (proba - y_test) ** 2
brier = brier_score_loss(y_test, proba)
print(f"by hand {squares.mean():.3f}")
print(f"Brier score {brier:.3f}")
print(f"log loss {log_loss(y_test, proba):.3f}")
