import numpy as np
from sklearn.metrics import accuracy_score

one_hot = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1]])
proba = np.array([[0.7, 0.2, 0.1], [0.1, 0.8, 0.1], [0.5, 0.2, 0.3]])

# Fix: take the position of the largest value in each row
y_true = one_hot.argmax(axis=1)
y_pred = proba.argmax(axis=1)

# Wrong: one or both are still a matrix
for truth, pred in [(one_hot, proba), (y_true, proba), (one_hot, y_pred)]:
    try:
        accuracy_score(truth, pred)
    except ValueError as error:
        print(f"ValueError: {error}")

accuracy = accuracy_score(y_true, y_pred)
print(f"accuracy {accuracy:.3f}")
