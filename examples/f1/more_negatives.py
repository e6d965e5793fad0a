from sklearn.metrics import accuracy_score, f1_score

tp, fn, fp = 42, 5, 3

negatives = [0, 50, 5000]
accuracy, f1 = [], []
for tn in negatives:
    y_test = [1] * tp + [1] * fn + [0] * fp + [0] * tn
    pred = [1] * tp + [0] * fn + [1] * fp + [0] * tn
    accuracy.append(accuracy_score(y_test, pred))
    f1.append(f1_score(y_test, pred))
    print(f"TN {tn}: accuracy {accuracy[-1]:.3f}, F1 {f1[-1]:.3f}")
