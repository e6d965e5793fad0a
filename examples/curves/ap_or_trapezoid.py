from sklearn.metrics import auc, average_precision_score, precision_recall_curve

truth = [0, 0, 0, 1]
scores = [0.5, 0.5, 0.5, 0.5]  # a model that knows nothing

precision, recall, _ = precision_recall_curve(truth, scores)
trapezoid = auc(recall, precision)
ap = average_precision_score(truth, scores)
print(f"trapezoid {trapezoid:.3f}")
print(f"average precision {ap:.3f}")
