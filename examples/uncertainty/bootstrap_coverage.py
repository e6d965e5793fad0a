import numpy as np

# A synthetic population: its shares of TP, FN, FP and TN
shares = np.array([42, 5, 3, 50]) / 100
true_f1 = 2 * shares[0] / (2 * shares[0] + shares[1] + shares[2])

rng = np.random.default_rng(0)
sizes, studies, coverage = [20, 100, 500], 1000, []
for n in sizes:
    hits = []
    for study in rng.multinomial(n, shares, size=studies):
        # Resampling patients comes to the same as redrawing the four counts
        tp, fn, fp, tn = rng.multinomial(n, study / n, size=500).T
        f1 = 2 * tp / np.maximum(2 * tp + fn + fp, 1)
        low, high = np.percentile(f1, [2.5, 97.5])
        hits.append(low <= true_f1 <= high)
    coverage.append(np.mean(hits))
    print(f"{n} patients: coverage {coverage[-1]:.0%}")
