import numpy as np
from sklearn.metrics import accuracy_score, hamming_loss

# Columns: beach, dog, sunset
y_test = np.array([[1, 1, 0], [1, 0, 0], [1, 0, 1], [0, 1, 0], [1, 1, 1]])
pred = np.array([[1, 1, 0], [1, 1, 0], [1, 0, 0], [0, 1, 0], [1, 0, 0]])

perfect_rows = (y_test == pred).all(axis=1).sum()
exact_match = accuracy_score(y_test, pred)
print(f"exact match {perfect_rows}/{len(y_test)} = {exact_match:.3f}")

wrong_cells, cells = (y_test != pred).sum(), y_test.size
hamming = hamming_loss(y_test, pred)
print(f"Hamming loss {wrong_cells}/{cells} = {hamming:.3f}")
