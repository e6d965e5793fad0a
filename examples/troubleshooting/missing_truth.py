import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score

table = pd.DataFrame({"y_true": [1, None, 0], "y_pred": [1, 1, 0]})

try:
    # Hides a NumPy warning that comes before the error
    with np.errstate(invalid="ignore"):
        accuracy_score(table["y_true"], table["y_pred"])
except ValueError as error:
    print(f"ValueError: {error}")

# Wrong: this invents a label
filled = accuracy_score(table["y_true"].fillna(0), table["y_pred"])
print(f"filled with 0: accuracy {filled:.3f}")

# Fix: leave the row out, and say so
known = table.dropna(subset=["y_true"])
accuracy = accuracy_score(known["y_true"], known["y_pred"])
print(f"{len(table) - len(known)} row left out: accuracy {accuracy:.3f}")
