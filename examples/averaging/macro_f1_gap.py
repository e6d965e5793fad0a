import numpy as np


def both_macro_f1s(matrix: np.ndarray) -> tuple[float, float]:
    p = matrix.diagonal() / matrix.sum(axis=0)
    r = matrix.diagonal() / matrix.sum(axis=1)
    mean_f1 = (2 * p * r / (p + r)).mean()
    return mean_f1, 2 * p.mean() * r.mean() / (p.mean() + r.mean())


trials = 10_000
matrices = np.random.default_rng(0).integers(1, 50, (trials, 3, 3))
scores = [both_macro_f1s(matrix) for matrix in matrices]
# The tiny margin allows for rounding
lower = sum(second < first - 1e-12 for first, second in scores)
print(f"F1 of the means is lower in {lower} of {trials}")

# Nearly every sample of class 1 is predicted as class 0
mean_f1, f1_of_means = both_macro_f1s(np.array([[1, 0], [99, 1]]))
print(f"mean of the F1s {mean_f1:.3f}")
print(f"F1 of the means {f1_of_means:.3f}")
