import numpy as np
from sklearn.metrics import roc_auc_score

y_true = [0, 0, 1, 1]
# As predict_proba gives them: a column for class 0, then one for class 1
proba = np.array([[0.9, 0.1], [0.8, 0.2], [0.7, 0.3], [0.1, 0.9]])

from_labels = roc_auc_score(y_true, proba.argmax(axis=1))
print(f"hard labels: AUC {from_labels:.3f}")

wrong_column = roc_auc_score(y_true, proba[:, 0])
print(f"column 0:    AUC {wrong_column:.3f}")

# Fix: pass the probability of the positive class
auc = roc_auc_score(y_true, proba[:, 1])
print(f"column 1:    AUC {auc:.3f}")
