from sklearn.metrics import accuracy_score, precision_recall_fscore_support

y_true = [0, 0, 1, 2]
y_pred = [0, 1, 1, 1]

accuracy = accuracy_score(y_true, y_pred)
print(f"accuracy {accuracy:.3f}")

for average in ["micro", "macro"]:
    p, r, f1, _ = precision_recall_fscore_support(
        y_true, y_pred, average=average, zero_division=0
    )
    print(f"{average}: precision {p:.3f}, recall {r:.3f}, F1 {f1:.3f}")
