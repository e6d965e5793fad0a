import pandas as pd
from sklearn.metrics import accuracy_score, f1_score

# Synthetic support tickets: how often each topic got each prediction
counts = {
    "billing": {"billing": 24, "delivery": 5, "returns": 1},
    "delivery": {"billing": 2, "delivery": 46, "returns": 2},
    "fraud": {"billing": 4},
    "returns": {"billing": 1, "delivery": 5, "returns": 10},
}
y_test, pred = [], []
for topic, row in counts.items():
    for guess, count in row.items():
        y_test += [topic] * count
        pred += [guess] * count

# With your own y_test and pred, these two lines are all you need
table = pd.DataFrame({"y_true": y_test, "y_pred": pred})
table.to_csv("predictions.csv", index=False)

tickets = len(table)
accuracy = accuracy_score(y_test, pred)
macro_f1 = f1_score(y_test, pred, average="macro")
print(f"{tickets} rows, accuracy {accuracy:.3f}, macro F1 {macro_f1:.3f}")
