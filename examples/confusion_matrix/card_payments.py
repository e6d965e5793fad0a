import numpy as np

# 1 = fraud, 0 = genuine
matrix = np.array([[164, 14], [6, 16]])
tn, fp, fn, tp = matrix.ravel()

total = matrix.sum()
accuracy = (tp + tn) / total
print(f"frauds missed {fn}")
print(f"accuracy {accuracy:.3f}")

# Calling everything genuine is right for the whole first row
always_genuine = matrix[0].sum() / total
print(f"accuracy of always saying genuine {always_genuine:.3f}")
