import numpy as np

# 1 = rain, 0 = dry
y = np.array([1] * 3 + [0] * 7)
rainy = y.mean()

# Give the same forecast every day. Which one has the lowest mean loss?
forecasts = np.linspace(0.01, 0.99, 99)
p = forecasts.reshape(-1, 1)  # one row for each forecast

losses = {
    "squared": (p - y) ** 2,
    "cross-entropy": -y * np.log(p) - (1 - y) * np.log(1 - p),
    "absolute": np.abs(p - y),
}
best = {}
for name, loss in losses.items():
    best[name] = forecasts[loss.mean(axis=1).argmin()]
    print(f"{name}: lowest at {best[name]:.2f}")
