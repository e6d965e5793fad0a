from sklearn.metrics import precision_score

# 1 = healthy, 2 = ill
y_true = [1, 1, 2, 2]
y_pred = [1, 2, 2, 2]

healthy = precision_score(y_true, y_pred)
print(f"default:     precision {healthy:.3f}")

# Fix: name the positive class
ill = precision_score(y_true, y_pred, pos_label=2)
print(f"pos_label=2: precision {ill:.3f}")
