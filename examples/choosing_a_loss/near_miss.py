import numpy as np

# Treat each whole number of kilograms as a class
kilos = np.array([3, 4, 5, 6, 7])
truth = 3
models = {
    "near": np.array([0.1, 0.9, 0.0, 0.0, 0.0]),
    "far": np.array([0.1, 0.0, 0.0, 0.0, 0.9]),
}

entropy, squared = {}, {}
for name, proba in models.items():
    guess = kilos[proba.argmax()]  # the likeliest weight
    entropy[name] = -np.log(proba[kilos == truth][0])
    squared[name] = (guess - truth) ** 2
    print(f"{name}: cross-entropy {entropy[name]:.3f}, squared {squared[name]}")
