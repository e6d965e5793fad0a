import numpy as np

# Synthetic scores, spread evenly from 0 to 1 and perfectly calibrated
scores = (np.arange(1000) + 0.5) / 1000

f1 = {}
for t in np.arange(1000) / 1000:
    flagged = scores >= t
    # Expected counts: a case with score p is positive with probability p
    tp = scores[flagged].sum()
    fp = (1 - scores[flagged]).sum()
    fn = scores[~flagged].sum()
    f1[t] = 2 * tp / (2 * tp + fp + fn)

threshold = max(f1, key=lambda t: f1[t])
best_f1 = f1[threshold]
print(f"best F1 {best_f1:.3f}, half of it {best_f1 / 2:.3f}")
print(f"best threshold {threshold:.3f}")
