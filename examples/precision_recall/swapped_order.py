from sklearn.metrics import precision_score, recall_score

y_test = [1, 1, 1, 0]
pred = [1, 0, 0, 0]

# Right: the truth comes first
precision = precision_score(y_test, pred)
recall = recall_score(y_test, pred)
print(f"right: precision {precision:.3f}, recall {recall:.3f}")

# Wrong: the arguments are swapped, and nothing complains
first = precision_score(pred, y_test)
second = recall_score(pred, y_test)
print(f"wrong: precision {first:.3f}, recall {second:.3f}")
