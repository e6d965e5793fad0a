import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

mistake = input().strip()  # type missed or hidden

reviews = pd.read_csv("reviews.csv")
X, y = reviews.drop(columns="fake"), reviews["fake"]
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.25, random_state=0
)
scaler = StandardScaler().fit(X_train)
model = LogisticRegression(max_iter=1000)
model.fit(scaler.transform(X_train), y_train)

# For each test review, the probability that it is fake
proba = model.predict_proba(scaler.transform(X_test))[:, 1]
strict_at, eager_at = 0.7, 0.3
strict_pred = (proba >= strict_at).astype(int)
eager_pred = (proba >= eager_at).astype(int)

# Your code starts here.
precision, recall, hidden, missed = {}, {}, {}, {}
for name, pred in [("strict", strict_pred), ("eager", eager_pred)]:
    precision[name] = precision_score(y_test, pred, zero_division=0)
    recall[name] = recall_score(y_test, pred, zero_division=0)
    tn, fp, fn, tp = confusion_matrix(y_test, pred, labels=[0, 1]).ravel()
    hidden[name], missed[name] = fp, fn
    print(f"{name.title()}: precision {precision[name]:.3f}, recall {recall[name]:.3f}")

if mistake == "hidden":
    question, counts = "Fewer real reviews hidden", hidden
elif mistake == "missed":
    question, counts = "Fewer fakes missed", missed
else:
    raise SystemExit("Type missed or hidden.")

if counts["strict"] == counts["eager"]:
    print(f"{question}: tie")
elif counts["strict"] < counts["eager"]:
    print(f"{question}: strict")
else:
    print(f"{question}: eager")
