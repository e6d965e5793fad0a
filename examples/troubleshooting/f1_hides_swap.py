from sklearn.metrics import precision_recall_fscore_support as scores

y_true = [1, 1, 1, 0]
y_pred = [1, 0, 0, 0]

# Wrong: the predictions come first
p, r, f, _ = scores(y_pred, y_true, average="binary")
print(f"wrong: precision {p:.3f}, recall {r:.3f}, F1 {f:.3f}")

# Fix: the truth comes first
precision, recall, f1, _ = scores(y_true, y_pred, average="binary")
print(f"right: precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")
