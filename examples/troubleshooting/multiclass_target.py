from sklearn.metrics import f1_score

y_true = [0, 1, 2]
y_pred = [0, 1, 1]

try:
    f1_score(y_true, y_pred)
except ValueError as error:
    print(f"ValueError: {error}")

# Fix: say how to combine the classes
macro_f1 = f1_score(y_true, y_pred, average="macro")
print(f"macro F1 {macro_f1:.3f}")
