from scipy.stats import norm

truth = 3
for pred in [3, 4, 7]:
    # Minus the log of the bell curve's height at the truth
    surprise = -norm.logpdf(truth, loc=pred, scale=1)
    half_squared = (pred - truth) ** 2 / 2
    gap = surprise - half_squared
    print(f"predict {pred}: {surprise:.3f} = {half_squared:.3f} + {gap:.3f}")
