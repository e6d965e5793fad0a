from sklearn.metrics import log_loss

rained = [1, 0, 1, 0]
proba = [0.8, 0.3, 0.7, 0.6]  # as from predict_proba
pred = [int(p > 0.5) for p in proba]  # as from predict

right = log_loss(rained, proba)
wrong = log_loss(rained, pred)
print(f"from probabilities {right:.3f}")
print(f"from labels {wrong:.3f}")
