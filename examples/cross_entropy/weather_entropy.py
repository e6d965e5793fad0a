import numpy as np

# How often it is sunny, cloudy and rainy
shares = np.array([0.5, 0.25, 0.25])
surprises = -np.log(shares)
entropy = np.sum(shares * surprises)
print(f"entropy {entropy:.3f}")

forecasts = {
    "honest": [0.5, 0.25, 0.25],
    "even": [1 / 3, 1 / 3, 1 / 3],
    "sunny": [0.9, 0.05, 0.05],
}
loss = {}
for name, forecast in forecasts.items():
    loss[name] = np.sum(shares * -np.log(forecast))
    print(f"{name} forecast: cross-entropy {loss[name]:.3f}")
