from sklearn.metrics import average_precision_score

truth = [1, 1, 0, 1, 0, 0, 1, 0, 0]
scores = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]

# Where in the ranking each fake stands, and the precision down to there
ranks = [rank for rank, label in enumerate(truth, 1) if label == 1]
steps = [found / rank for found, rank in enumerate(ranks, 1)]
print(f"by hand: {sum(steps) / len(steps):.3f}")

ap = average_precision_score(truth, scores)
print(f"average_precision_score: {ap:.3f}")
