from sklearn.metrics import auc, average_precision_score, precision_recall_curve

y_true = [0, 0, 0, 1]
# A model that knows nothing: the same score for every case
scores = [0.5, 0.5, 0.5, 0.5]

# Wrong: this joins the points with straight lines
precision, recall, _ = precision_recall_curve(y_true, scores)
trapezoid = auc(recall, precision)
print(f"trapezoid area    {trapezoid:.3f}")

# Fix: use average precision
ap = average_precision_score(y_true, scores)
print(f"average precision {ap:.3f}")
