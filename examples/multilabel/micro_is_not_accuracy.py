import numpy as np
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

# Columns: beach, dog, sunset
y_test = np.array([[1, 1, 0], [1, 0, 0], [1, 0, 1], [0, 1, 0], [1, 1, 1]])
pred = np.array([[1, 1, 0], [1, 1, 0], [1, 0, 0], [0, 1, 0], [1, 0, 0]])

precision, recall, f1, _ = precision_recall_fscore_support(
    y_test, pred, average="micro"
)
print(f"micro precision {precision:.3f}")
print(f"micro recall {recall:.3f}")
print(f"micro F1 {f1:.3f}")
print(f"accuracy_score {accuracy_score(y_test, pred):.3f}")

# Wrong: flattened, the table is read as two classes, 0 and 1
flattened = precision_recall_fscore_support(
    y_test.ravel(), pred.ravel(), average="micro"
)[2]
print(f"micro F1 after ravel() {flattened:.3f}")
