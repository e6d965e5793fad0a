# 1 = flu, 0 = no flu
y_test = [1, 0, 1, 1, 0, 0, 1, 0, 0, 0]  # the truth
pred = [1, 0, 0, 1, 0, 1, 1, 0, 1, 0]  # what the test said

# One (truth, prediction) pair for each patient
pairs = list(zip(y_test, pred, strict=True))
tn = pairs.count((0, 0))
fp = pairs.count((0, 1))
fn = pairs.count((1, 0))
tp = pairs.count((1, 1))

print(f"TN {tn}  FP {fp}")
print(f"FN {fn}  TP {tp}")
