import numpy as np

# Suppose that we knew the true precision
true_precision, alarms, seen = 0.85, 45, 42

# Repeat the study many times, and count the right alarms in each
rng = np.random.default_rng(0)
studies = 10_000
right = (rng.random((studies, alarms)) < true_precision).sum(axis=1)

shares = np.bincount(right) / studies
lucky = np.mean(right >= seen)
print(f"{seen} or more right in {lucky:.1%} of studies")
