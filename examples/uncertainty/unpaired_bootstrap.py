import numpy as np
from scipy.stats import bootstrap

y_test = np.repeat([1, 1, 0, 0], [42, 5, 3, 50])
pred = np.repeat([1, 0, 1, 0], [42, 5, 3, 50])
accuracy = np.mean(y_test == pred)
print(f"accuracy {accuracy:.2f}")

for paired in [True, False]:
    low, high = bootstrap(
        (y_test, pred),
        lambda y, p, axis: np.mean(y == p, axis=axis),
        paired=paired,
        method="percentile",
        random_state=np.random.default_rng(0),
    ).confidence_interval
    print(f"paired={paired}: from {low:.2f} to {high:.2f}")
