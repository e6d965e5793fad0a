import numpy as np

# Delivery times, in minutes
truth, pred = np.array([20, 30, 40]), np.array([22, 26, 40])
mse = np.mean((pred - truth) ** 2)
total, absolute = np.sum((pred - truth) ** 2), np.mean(np.abs(pred - truth))
print(f"mean squared error {mse:.3f}")

# Pale, dark, green. The melon is pale
proba = np.array([0.5, 0.3, 0.2])
terms = (proba - [1, 0, 0]) ** 2
brier, surprise = terms.sum(), -np.log(proba[0])
print(f"one-hot squared loss {brier:.3f}")

# A confident mistake
y, p = 0, 0.8
entropy = p - y
squared = 2 * (p - y) * p * (1 - p)
print(f"gradient of cross-entropy {entropy:.3f}")
print(f"gradient of squared loss {squared:.3f}")
