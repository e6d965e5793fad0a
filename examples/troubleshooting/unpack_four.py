import warnings

from sklearn.metrics import confusion_matrix

y_true = [0, 0]
y_pred = [0, 0]

with warnings.catch_warnings(record=True) as caught:
    try:
        tn, fp, fn, tp = confusion_matrix(y_true, y_pred).ravel()
    except ValueError as error:
        print(f"UserWarning: {caught[0].message}")
        print(f"ValueError: {error}")

# Fix: list every class
matrix = confusion_matrix(y_true, y_pred, labels=[0, 1])
tn, fp, fn, tp = matrix.ravel()
print(matrix)
