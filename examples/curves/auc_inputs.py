import numpy as np
from sklearn.metrics import roc_auc_score

truth = [0, 0, 1, 1]
# As from predict_proba: a column for class 0, then one for class 1
proba = np.array([[0.9, 0.1], [0.8, 0.2], [0.7, 0.3], [0.1, 0.9]])

right = roc_auc_score(truth, proba[:, 1])
labels = roc_auc_score(truth, proba[:, 1] >= 0.5)
backwards = roc_auc_score(truth, proba[:, 0])
print(f"scores of class 1: {right:.2f}")
print(f"hard labels: {labels:.2f}")
print(f"scores of class 0: {backwards:.2f}")
