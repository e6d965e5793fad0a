from sklearn.metrics import accuracy_score, confusion_matrix

classes = ["cat", "dog", "rabbit"]
y_test = ["cat"] * 20 + ["dog"] * 30 + ["rabbit"] * 10
pred = ["cat"] * 16 + ["dog"] * 3 + ["rabbit"]  # for the cats
pred += ["cat"] * 3 + ["dog"] * 27  # for the dogs
pred += ["cat"] * 6 + ["rabbit"] * 4  # for the rabbits

matrix = confusion_matrix(y_test, pred, labels=classes)
print(matrix)

right = matrix.diagonal().sum()
accuracy = accuracy_score(y_test, pred)
print(f"accuracy {right}/{len(y_test)} = {accuracy:.3f}")
