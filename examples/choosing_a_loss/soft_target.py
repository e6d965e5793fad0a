import numpy as np

y = 0.3  # the share of a melon that is rind
p = np.linspace(0.01, 0.99, 99)
loss = -y * np.log(p) - (1 - y) * np.log(1 - p)
best, lowest = p[loss.argmin()], loss.min()
print(f"lowest at {best:.2f}, where the loss is {lowest:.3f}")
