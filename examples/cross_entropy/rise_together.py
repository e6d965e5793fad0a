from sklearn.metrics import accuracy_score, log_loss

y_test = [1, 1, 1]
scores = {"before": [0.6, 0.4, 0.4], "after": [0.6, 0.6, 0.01]}

accuracy, loss = {}, {}
for name, proba in scores.items():
    accuracy[name] = accuracy_score(y_test, [int(p > 0.5) for p in proba])
    # y_test holds only one class, so name both
    loss[name] = log_loss(y_test, proba, labels=[0, 1])
    print(f"{name}: accuracy {accuracy[name]:.3f}, loss {loss[name]:.3f}")
