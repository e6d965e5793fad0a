import numpy as np

# One row a fold: TP, FP, FN
folds = np.array([[4, 1, 1], [3, 1, 1], [0, 0, 1]])

tp, fp, fn = folds.T
each = 2 * tp / (2 * tp + fp + fn)
averaged = each.mean()
print(f"mean of the folds' F1 {averaged:.3f}")

tp, fp, fn = folds.sum(axis=0)
pooled = 2 * tp / (2 * tp + fp + fn)
print(f"F1 of the pooled counts {pooled:.3f}")
