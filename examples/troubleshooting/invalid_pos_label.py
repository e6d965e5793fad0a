from sklearn.metrics import precision_score

y_true = ["ham", "spam"]
y_pred = ["spam", "spam"]

try:
    precision_score(y_true, y_pred)
except ValueError as error:
    print(f"ValueError: {error}")

# Fix: name the positive class
precision = precision_score(y_true, y_pred, pos_label="spam")
print(f"precision for spam {precision:.3f}")
