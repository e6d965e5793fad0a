import numpy as np

# Rows are the true fruit: apple, pear, plum
matrix = np.array([[9, 3, 0], [1, 3, 2], [0, 0, 2]])
tp, support = matrix.diagonal(), matrix.sum(axis=1)

precision = tp / matrix.sum(axis=0)
recall = tp / support
f1 = 2 * precision * recall / (precision + recall)
print("precision", *(f"{score:.3f}" for score in precision))

p, r = precision.mean(), recall.mean()
micro_f1 = tp.sum() / matrix.sum()
macro_f1, f1_of_means = f1.mean(), 2 * p * r / (p + r)
weighted_f1 = np.average(f1, weights=support)
print(f"macro precision {p:.3f}")
print(f"macro recall {r:.3f}")
print(f"micro F1 {micro_f1:.3f}")
print(f"mean of the F1s {macro_f1:.3f}")
print(f"F1 of the means {f1_of_means:.3f}")
print(f"weighted F1 {weighted_f1:.3f}")
