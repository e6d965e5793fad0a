from sklearn.metrics import classification_report

y_true = ["spam", "ham", "ham"]
y_pred = ["ham", "ham", "ham"]
names = ["spam", "ham"]

# Wrong: the rows are sorted, so ham gets the name spam
wrong = classification_report(
    y_true, y_pred, target_names=names, output_dict=True, zero_division=0
)
print(f"target_names: spam recall {wrong['spam']['recall']:.3f}")

# Fix: set the order with labels
right = classification_report(
    y_true, y_pred, labels=names, output_dict=True, zero_division=0
)
print(f"labels:       spam recall {right['spam']['recall']:.3f}")
