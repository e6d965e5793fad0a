from sklearn.metrics import f1_score

positives = [1, 47, 90]
f1 = []
for count in positives:
    y_test = [1] * count + [0] * (100 - count)
    pred = [1] * 100  # no model at all
    f1.append(f1_score(y_test, pred))
    print(f"{count}% positive: F1 {f1[-1]:.3f}")
