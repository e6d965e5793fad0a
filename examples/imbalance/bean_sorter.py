from math import sqrt

# 1 = mouldy, 0 = good
tp, fn, fp, tn = 6, 4, 18, 72
total = tp + fn + fp + tn

accuracy, baseline = (tp + tn) / total, (fp + tn) / total
print(f"accuracy {accuracy:.3f}, always no {baseline:.3f}")

precision, recall = tp / (tp + fp), tp / (tp + fn)
specificity = tn / (tn + fp)
balanced = (recall + specificity) / 2
print(f"specificity {specificity:.3f}, balanced accuracy {balanced:.3f}")

top = tp * tn - fp * fn
bottom = sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))
mcc = top / bottom
print(f"MCC {mcc:.3f}")

prevalence = 0.4
caught = prevalence * recall
alarms = (1 - prevalence) * (1 - specificity)
damp_precision = caught / (caught + alarms)
print(f"precision {precision:.3f}, in a damp year {damp_precision:.3f}")
