from scipy.stats import binomtest

counts = {
    "precision": (42, 45),
    "recall": (42, 47),
    "larger": (420, 450),  # the same precision from a larger study
}
low, high = {}, {}
for name, (k, n) in counts.items():
    low[name], high[name] = binomtest(k, n).proportion_ci(
        confidence_level=0.95, method="wilson"
    )
    print(f"{k}/{n} = {k / n:.3f}, from {low[name]:.3f} to {high[name]:.3f}")
