import numpy as np
from sklearn.metrics import f1_score, hamming_loss

photos, tags, real, extra = 20, 100, 2, 3
y_test = np.zeros((photos, tags), dtype=int)
y_test[:, :real] = 1

silent = np.zeros_like(y_test)  # never gives a tag
eager = y_test.copy()  # finds every real tag
eager[:, -extra:] = 1  # and adds a few wrong ones

hamming, f1 = {}, {}
for name, pred in [("silent", silent), ("eager", eager)]:
    hamming[name] = hamming_loss(y_test, pred)
    f1[name] = f1_score(y_test, pred, average="micro")
    print(f"{name}: Hamming loss {hamming[name]:.3f}, micro F1 {f1[name]:.3f}")
