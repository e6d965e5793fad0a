import numpy as np
from scipy.stats import binomtest

n = 45
# The interval for each possible count of right alarms
low, high = np.transpose(
    [binomtest(k, n).proportion_ci(method="wilson") for k in range(n + 1)]
)

rng = np.random.default_rng(0)
truths = [0.5, 0.7, 0.9, 0.95, 0.98]
wilson, wald = [], []
for truth in truths:
    k = (rng.random((10_000, n)) < truth).sum(axis=1)
    p = k / n
    wilson.append(np.mean((low[k] <= truth) & (truth <= high[k])))
    wald.append(np.mean(abs(p - truth) <= 1.96 * np.sqrt(p * (1 - p) / n)))
    print(f"truth {truth:.2f}: Wilson {wilson[-1]:.1%}, Wald {wald[-1]:.1%}")
