import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import bootstrap

# Each kind of patient as (truth, test A, test B), and how many there are
kinds = {
    (1, 1, 1): 37, (1, 1, 0): 5, (1, 0, 1): 1, (1, 0, 0): 4,
    (0, 0, 0): 46, (0, 0, 1): 4, (0, 1, 0): 0, (0, 1, 1): 3,
}
columns = np.repeat(list(kinds), list(kinds.values()), axis=0).T


def f1_gap(y: ArrayLike, a: ArrayLike, b: ArrayLike) -> float:
    f1_a, f1_b = (2 * np.dot(y, p) / (np.sum(y) + np.sum(p)) for p in (a, b))
    return float(f1_a - f1_b)


rng = np.random.default_rng(0)
low, high = bootstrap(
    tuple(columns), f1_gap, paired=True, method="percentile", random_state=rng
).confidence_interval
gap = f1_gap(*columns)
print(f"F1 of A minus F1 of B: {gap:.3f}, from {low:.3f} to {high:.3f}")
