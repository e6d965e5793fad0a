# 1 = fake, 0 = real; highest score first, and no two scores are equal
truth = [1, 1, 0, 1, 0, 0, 1, 0, 0]
scores = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]
fakes, reals = truth.count(1), truth.count(0)

tp, fp = 0, 0
tpr, fpr, precision = [], [], []
print("cut TP FP  TPR  FPR precision")
for label, score in zip(truth, scores, strict=True):
    # Lower the threshold just enough to hide one more review
    tp += label
    fp += 1 - label
    tpr.append(tp / fakes)
    fpr.append(fp / reals)
    precision.append(tp / (tp + fp))
    print(f"{score} {tp:2} {fp:2} {tpr[-1]:.2f} {fpr[-1]:.2f} {precision[-1]:9.3f}")
