from sklearn.metrics import f1_score

tp, fn, fp, tn = 42, 5, 3, 50
# 1 = flu, 0 = no flu
y_test = [1] * tp + [1] * fn + [0] * fp + [0] * tn
pred = [1] * tp + [0] * fn + [1] * fp + [0] * tn

f1 = f1_score(y_test, pred)
print(f"scikit-learn {f1:.3f}")
print(f"from the counts {2 * tp / (2 * tp + fp + fn):.3f}")
