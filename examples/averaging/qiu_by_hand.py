from fractions import Fraction
from statistics import mean

y_test = [1, 1, 2, 2, 2, 3, 3, 3, 3]
pred = [1, 2, 2, 2, 3, 3, 3, 1, 2]
pairs = list(zip(y_test, pred, strict=True))

tp, fp, fn, precision, recall, f1 = [], [], [], [], [], []
for label in [1, 2, 3]:
    right = pairs.count((label, label))
    predicted, real = pred.count(label), y_test.count(label)
    tp.append(right)
    fp.append(predicted - right)
    fn.append(real - right)
    precision.append(Fraction(right, predicted))
    recall.append(Fraction(right, real))
    f1.append(Fraction(2 * right, predicted + real))
    print(f"class {label}: P {precision[-1]}, R {recall[-1]}, F1 {f1[-1]}")

p, r, mean_f1 = mean(precision), mean(recall), mean(f1)
f1_of_means = 2 * p * r / (p + r)
print(f"macro: P {p}, R {r}")
print(f"mean of the F1s {mean_f1}")
print(f"F1 of the means {f1_of_means}")
