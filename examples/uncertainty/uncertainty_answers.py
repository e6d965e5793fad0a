from scipy.stats import binomtest

tp, fn = 16, 0
low = binomtest(tp, tp + fn).proportion_ci(method="wilson").low
recall = tp / (tp + fn)
centre = (low + recall) / 2
print(f"lower end for recall {low:.3f}")

only_a, only_b = 4, 0
p_value = binomtest(only_a, only_a + only_b, p=0.5).pvalue
print(f"p-value {p_value:.3f}")

# Right alarms and all alarms, in each of two folds
right, alarms = [1, 3], [1, 9]
pooled = sum(right) / sum(alarms)
averaged = (right[0] / alarms[0] + right[1] / alarms[1]) / 2
print(f"pooled precision {pooled:.3f}")
