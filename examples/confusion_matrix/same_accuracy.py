from sklearn.metrics import accuracy_score, confusion_matrix

# The same patients: the ill first, then the healthy
y_test = [1] * 47 + [0] * 53
tests = {
    "A": [1] * 39 + [0] * 61,
    "B": [1] * 55 + [0] * 45,
}

accuracy, misses, false_alarms = {}, {}, {}
for name, pred in tests.items():
    tn, fp, fn, tp = confusion_matrix(y_test, pred).ravel()
    accuracy[name] = accuracy_score(y_test, pred)
    misses[name], false_alarms[name] = fn, fp
    print(f"{name}: accuracy {accuracy[name]:.3f}, FN {fn}, FP {fp}")
