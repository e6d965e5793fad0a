from sklearn.metrics import precision_recall_fscore_support

y_test = [0, 0, 0, 0, 0, 0, 1, 1, 2, 2]
pred = [0, 0, 0, 1, 1, 2, 1, 1, 1, 2]

precision = {}
for kind in ["micro", "weighted"]:
    p, r, f1, _ = precision_recall_fscore_support(y_test, pred, average=kind)
    precision[kind] = p
    print(f"{kind}: P {p:.3f}, R {r:.3f}, F1 {f1:.3f}")
