import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score

test = pd.read_csv("review_test.csv")
fake, real = test[test["fake"] == 1], test[test["fake"] == 0]
threshold, copies = 0.5, [1, 20]

prevalence, auc, ap, tp, fp = [], [], [], [], []
print("fakes   AUC    AP TP  FP")
for times in copies:
    # The same fakes, among more real reviews of the same kind
    shop = pd.concat([fake] + [real] * times)
    truth, scores = shop["fake"], shop["score"]
    prevalence.append(truth.mean())
    auc.append(roc_auc_score(truth, scores))
    ap.append(average_precision_score(truth, scores))
    hidden = truth[scores >= threshold]
    tp.append((hidden == 1).sum())
    fp.append((hidden == 0).sum())
    print(f"{prevalence[-1]:5.0%} {auc[-1]:.3f} {ap[-1]:.3f} {tp[-1]} {fp[-1]:3}")
