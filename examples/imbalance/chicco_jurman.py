from sklearn.metrics import accuracy_score, f1_score, matthews_corrcoef

tp, fn, fp, tn = 90, 1, 9, 0
y_test = [1] * tp + [1] * fn + [0] * fp + [0] * tn
pred = [1] * tp + [0] * fn + [1] * fp + [0] * tn

accuracy = accuracy_score(y_test, pred)
f1 = f1_score(y_test, pred)
mcc = matthews_corrcoef(y_test, pred)
print(f"accuracy {accuracy:.2f}, F1 {f1:.2f}, MCC {mcc:.2f}")

# The same predictions, with the other class called positive
y_swapped, pred_swapped = [1 - y for y in y_test], [1 - p for p in pred]
f1_swapped = f1_score(y_swapped, pred_swapped)
mcc_swapped = matthews_corrcoef(y_swapped, pred_swapped)
print(f"classes swapped: F1 {f1_swapped:.2f}, MCC {mcc_swapped:.2f}")
