import pandas as pd
from sklearn.metrics import precision_recall_curve, precision_score

valid = pd.read_csv("review_validation.csv")
p, r, t = precision_recall_curve(valid["fake"], valid["score"])
# The last point flags nothing and has no threshold, so drop it
table = pd.DataFrame({"threshold": t, "precision": p[:-1], "recall": r[:-1]})

floor = 0.8
allowed = table[table["precision"] >= floor]
# Highest recall first; among equals, highest precision
best = allowed.sort_values(["recall", "precision"], ascending=False).iloc[0]
threshold, precision, recall = best
print(f"threshold {threshold:.3f}")
print(f"validation: precision {precision:.3f}, recall {recall:.3f}")

test = pd.read_csv("review_test.csv")
pred = test["score"] >= threshold
hidden, test_precision = pred.sum(), precision_score(test["fake"], pred)
print(f"test: precision {test_precision:.3f}, {hidden} reviews hidden")
