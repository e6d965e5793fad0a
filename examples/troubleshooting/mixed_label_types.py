from sklearn.metrics import accuracy_score, classification_report

y_true = ["1", "0"]
y_pred = [1, 0]

try:
    classification_report(y_true, y_pred)
except ValueError as error:
    print(f"ValueError: {error}")

# Fix: give both the same type
accuracy = accuracy_score([int(label) for label in y_true], y_pred)
print(f"accuracy {accuracy:.3f}")
