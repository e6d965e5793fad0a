import numpy as np
from sklearn.metrics import f1_score

y_true = [0, 1, 1]
scores = np.array([0.2, 0.8, 0.4])

try:
    f1_score(y_true, scores)
except ValueError as error:
    print(f"ValueError: {error}")

# Wrong: this cuts off the decimals
truncated_f1 = f1_score(y_true, scores.astype(int))
print(f"astype(int): F1 {truncated_f1:.3f}")

# Fix: apply a threshold
threshold = 0.5
f1 = f1_score(y_true, (scores >= threshold).astype(int))
print(f"threshold:   F1 {f1:.3f}")
