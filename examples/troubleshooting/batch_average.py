import numpy as np
from sklearn.metrics import recall_score

true_batches = [[1, 0, 0], [1, 1, 1]]
pred_batches = [[1, 0, 0], [1, 0, 0]]

# Wrong: the mean of each batch's score
batches = zip(true_batches, pred_batches, strict=True)
averaged = np.mean([recall_score(truth, pred) for truth, pred in batches])
print(f"mean of batches: recall {averaged:.3f}")

# Fix: join the batches, then score once
y_true = np.concatenate(true_batches)
y_pred = np.concatenate(pred_batches)
recall = recall_score(y_true, y_pred)
print(f"all at once:     recall {recall:.3f}")
