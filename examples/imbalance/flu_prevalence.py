from math import sqrt

recall, specificity = 42 / 47, 50 / 53
prevalences = [0.47, 0.10, 0.01]

precision, mcc = [], []
print("ill precision accuracy balanced   MCC")
for ill in prevalences:
    # The four cells, as shares of everyone tested
    tp, fn = ill * recall, ill * (1 - recall)
    tn, fp = (1 - ill) * specificity, (1 - ill) * (1 - specificity)
    precision.append(tp / (tp + fp))
    balanced = (tp / (tp + fn) + tn / (tn + fp)) / 2
    totals = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    mcc.append((tp * tn - fp * fn) / sqrt(totals))
    print(
        f"{ill:3.0%} {precision[-1]:9.3f} {tp + tn:8.3f}",
        f"{balanced:8.3f} {mcc[-1]:5.3f}",
    )
