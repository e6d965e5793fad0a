import pandas as pd
from sklearn.metrics import (
    average_precision_score,
    precision_recall_curve,
    roc_auc_score,
    roc_curve,
)

test = pd.read_csv("review_test.csv")
truth, scores = test["fake"], test["score"]

# The points of the two curves, ready to plot
fpr, tpr, _ = roc_curve(truth, scores)
precision, recall, _ = precision_recall_curve(truth, scores)

auc = roc_auc_score(truth, scores)
ap = average_precision_score(truth, scores)
prevalence = truth.mean()
print(f"ROC AUC {auc:.3f}")
print(f"AP {ap:.3f}, prevalence {prevalence:.3f}")
