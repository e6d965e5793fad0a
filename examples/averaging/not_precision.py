from sklearn.metrics import accuracy_score, precision_score

y_test = [0, 0, 0, 0, 0, 0, 1, 1, 2, 2]
pred = [0, 0, 0, 1, 1, 2, 1, 1, 1, 2]

right = sum(a == b for a, b in zip(y_test, pred, strict=True))
print(f"correct over all {right / len(y_test):.3f}")
accuracy = accuracy_score(y_test, pred)
print(f"accuracy {accuracy:.3f}")

by_class = precision_score(y_test, pred, average=None)
print("precision by class", *(f"{score:.3f}" for score in by_class))
print(f"macro precision {by_class.mean():.3f}")
