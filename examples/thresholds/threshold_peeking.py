import numpy as np

rng = np.random.default_rng(0)
thresholds = np.arange(1, 100) / 100
trials, size = 1000, 100

reported, real = [], []
for _ in range(trials):
    costs = []
    for _ in range(2):  # a test set, then as many new cases
        # Synthetic cases; the cost at every threshold at once
        scores = rng.random(size) ** 3
        fake = rng.random(size) < scores
        fn = (scores[fake, None] < thresholds).sum(axis=0)
        fp = (scores[~fake, None] >= thresholds).sum(axis=0)
        costs.append(5 * fn + fp)
    on_test, on_new = costs
    best = on_test.argmin()  # the mistake: choosing on the test set
    reported.append(on_test[best])
    real.append(on_new[best])

mean_reported, mean_real = np.mean(reported), np.mean(real)
print(f"cost on the test set {mean_reported:.1f}")
print(f"cost on new cases {mean_real:.1f}")
