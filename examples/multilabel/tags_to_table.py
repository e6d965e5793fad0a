from sklearn.preprocessing import MultiLabelBinarizer

true_tags = [
    {"beach", "dog"},
    {"beach"},
    {"beach", "sunset"},
    {"dog"},
    {"beach", "dog", "sunset"},
]
predicted_tags = [
    {"beach", "dog"},
    {"beach", "dog"},
    {"beach"},
    {"dog"},
    {"beach"},
]

# One binarizer for both, so that the columns mean the same
binarizer = MultiLabelBinarizer(classes=["beach", "dog", "sunset"])
y_test = binarizer.fit_transform(true_tags)
pred = binarizer.transform(predicted_tags)
for true_row, predicted_row in zip(y_test, pred, strict=True):
    print("true", true_row, "predicted", predicted_row)
