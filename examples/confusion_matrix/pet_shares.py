from sklearn.metrics import confusion_matrix

y_test = ["cat"] * 20 + ["dog"] * 30 + ["rabbit"] * 10
pred = ["cat"] * 16 + ["dog"] * 3 + ["rabbit"]
pred += ["cat"] * 3 + ["dog"] * 27
pred += ["cat"] * 6 + ["rabbit"] * 4

by_row = confusion_matrix(y_test, pred, normalize="true")
by_column = confusion_matrix(y_test, pred, normalize="pred")

for name, shares in [("by row", by_row), ("by column", by_column)]:
    print(name)
    for row in shares:
        print("  ".join(f"{share:.2f}" for share in row))
