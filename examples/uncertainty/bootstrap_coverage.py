import numpy as np

# A synthetic population, whose true F1 we know
y = np.repeat([1, 1, 0, 0], [42, 5, 3, 50])
pred = np.repeat([1, 0, 1, 0], [42, 5, 3, 50])
# What each patient adds to the top and the bottom of F1's fraction
top, bottom = 2 * y * pred, y + pred
true_f1 = top.sum() / bottom.sum()

rng = np.random.default_rng(0)
sizes, studies, coverage = [20, 100], 4000, []
for n in sizes:
    hits = []
    for study in rng.integers(len(y), size=(studies, n)):
        resamples = study[rng.integers(n, size=(500, n))]
        tops = top[resamples].sum(axis=1)
        bottoms = bottom[resamples].sum(axis=1)
        low, high = np.percentile(tops / np.maximum(bottoms, 1), [2.5, 97.5])
        hits.append(low <= true_f1 <= high)
    coverage.append(np.mean(hits))
    print(f"{n} patients: coverage {coverage[-1]:.0%}")
