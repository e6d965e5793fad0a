from sklearn.metrics import fbeta_score

# 1 = fake review, 0 = real review
y_test = [1] * 30 + [0] * 70
filters = {
    "strict": [1] * 18 + [0] * 12 + [1] * 2 + [0] * 68,
    "eager": [1] * 27 + [0] * 3 + [1] * 18 + [0] * 52,
}

betas = [0.5, 1, 2]
scores = {}
for name, pred in filters.items():
    scores[name] = [fbeta_score(y_test, pred, beta=b) for b in betas]
    for beta, score in zip(betas, scores[name], strict=True):
        print(f"{name}: beta {beta}, F {score:.3f}")
