import warnings

from sklearn.metrics import f1_score

y_true = [0, 1]
y_pred = [0, 1]

# Wrong: class 2 is in neither list
with warnings.catch_warnings(record=True) as caught:
    listed_f1 = f1_score(y_true, y_pred, labels=[0, 1, 2], average="macro")
print(f"UndefinedMetricWarning: {caught[0].message}")
print(f"with class 2: macro F1 {listed_f1:.3f}")

# Fix: average over the classes that occur
macro_f1 = f1_score(y_true, y_pred, average="macro")
print(f"without it:   macro F1 {macro_f1:.3f}")
