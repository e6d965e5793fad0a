from sklearn.calibration import calibration_curve

# What the filter said, for how many reviews, and how many were fake
groups = [(0.1, 20, 4), (0.5, 10, 5), (0.9, 10, 7)]
y_test, proba = [], []
for p, reviews, fakes in groups:
    y_test += [1] * fakes + [0] * (reviews - fakes)
    proba += [p] * reviews

# The observed shares come first
observed, said = calibration_curve(y_test, proba, n_bins=3, strategy="uniform")
for p, share in zip(said, observed, strict=True):
    print(f"said {p:.2f}, observed {share:.2f}")
