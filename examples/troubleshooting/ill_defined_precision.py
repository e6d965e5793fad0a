import warnings

import numpy as np
from sklearn.metrics import f1_score, precision_score

y_true = [0, 1, 2]
y_pred = [0, 1, 1]

with warnings.catch_warnings(record=True) as caught:
    precision_score(y_true, y_pred, average="macro")
print(f"UndefinedMetricWarning: {caught[0].message}")

# Fix: choose what the undefined value counts as
precision = []
for value in [0, np.nan, 1]:
    score = precision_score(
        y_true, y_pred, average="macro", zero_division=value
    )
    precision.append(score)
    print(f"zero_division={value}: macro precision {score:.3f}")

# Wrong: this drops the class that the model fails on
macro_f1 = f1_score(y_true, y_pred, average="macro")
dropped_f1 = f1_score(y_true, y_pred, average="macro", labels=np.unique(y_pred))
print(f"macro F1 {macro_f1:.3f}, without class 2 {dropped_f1:.3f}")
