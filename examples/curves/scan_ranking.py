from sklearn.metrics import average_precision_score, roc_auc_score

# 1 = fracture, 0 = no fracture
truth = [0, 1, 1, 0, 1, 0, 0, 0]
scores = [0.95, 0.85, 0.75, 0.6, 0.45, 0.35, 0.2, 0.1]
threshold = 0.5

flagged = [y for y, s in zip(truth, scores, strict=True) if s >= threshold]
tp, fp = flagged.count(1), flagged.count(0)
positives, negatives = truth.count(1), truth.count(0)
tpr, fpr = tp / positives, fp / negatives
print(f"at {threshold}: TPR {tpr:.3f}, FPR {fpr:.3f}")

# For each fracture: the negatives below it, and the precision down to it
ranks = [rank for rank, y in enumerate(truth, 1) if y == 1]
wins = [truth[rank:].count(0) for rank in ranks]
steps = [found / rank for found, rank in enumerate(ranks, 1)]

auc = roc_auc_score(truth, scores)
ap = average_precision_score(truth, scores)
print(f"ROC AUC {auc:.3f}, AP {ap:.3f}")
