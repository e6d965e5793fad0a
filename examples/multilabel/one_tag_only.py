import numpy as np
from sklearn.metrics import recall_score

y_test = np.array([[1, 1, 0], [1, 0, 0], [1, 0, 1], [0, 1, 0], [1, 1, 1]])
# One probability for each tag; a row need not add up to 1
probabilities = np.array([
    [0.9, 0.8, 0.1],
    [0.7, 0.2, 0.3],
    [0.8, 0.1, 0.9],
    [0.2, 0.9, 0.1],
    [0.9, 0.6, 0.7],
])

threshold = 0.5
rules = {
    "top tag": probabilities == probabilities.max(axis=1, keepdims=True),
    "threshold": probabilities >= threshold,
}
recall = []
for name, pred in rules.items():
    recall.append(recall_score(y_test, pred, average="micro"))
    print(f"{name}: micro recall {recall[-1]:.3f}")
