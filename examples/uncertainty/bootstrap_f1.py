import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import bootstrap

y_test = [1] * 42 + [1] * 5 + [0] * 3 + [0] * 50
pred = [1] * 42 + [0] * 5 + [1] * 3 + [0] * 50


# The same as f1_score for labels 0 and 1, and far quicker
def f1(y: ArrayLike, p: ArrayLike) -> float:
    return float(2 * np.dot(y, p) / (np.sum(y) + np.sum(p)))


result = bootstrap(
    (y_test, pred),
    f1,
    paired=True,  # keep each patient's truth and prediction together
    method="percentile",
    random_state=np.random.default_rng(0),
)
score = f1(y_test, pred)
low, high = result.confidence_interval
print(f"F1 {score:.3f}, from {low:.3f} to {high:.3f}")

# The counts behind the histogram below
heights, edges = np.histogram(result.bootstrap_distribution, bins=16)
