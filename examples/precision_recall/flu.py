from sklearn.metrics import precision_score, recall_score

# Four groups of patients: caught, missed, false alarm, rightly cleared
tp, fn, fp, tn = 42, 5, 3, 50
# 1 = flu, 0 = no flu
y_test = [1] * tp + [1] * fn + [0] * fp + [0] * tn
pred = [1] * tp + [0] * fn + [1] * fp + [0] * tn

precision = precision_score(y_test, pred)
recall = recall_score(y_test, pred)
print(f"{precision:.3f}")
print(f"{recall:.3f}")
