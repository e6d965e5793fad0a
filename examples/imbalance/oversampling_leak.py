import numpy as np
import pandas as pd
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

# Synthetic noise: the inputs say nothing about the label
rng = np.random.default_rng(0)
data = pd.DataFrame(rng.random((2000, 2)), columns=["a", "b"])
data["y"] = [1] * 200 + [0] * 1800


def oversample(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.concat([rows] + [rows[rows["y"] == 1]] * 8)


def score(train: pd.DataFrame, test: pd.DataFrame) -> float:
    model = KNeighborsClassifier(1).fit(train[["a", "b"]], train["y"])
    pred = model.predict(test[["a", "b"]])
    return float(balanced_accuracy_score(test["y"], pred))


# Wrong: copies of one row land on both sides of the split
train, test = train_test_split(oversample(data), random_state=0)
wrong = score(train, test)
# Right: split first, and oversample the training part only
train, test = train_test_split(data, random_state=0)
right = score(oversample(train), test)
print(f"balanced accuracy: wrong {wrong:.2f}, right {right:.2f}")
