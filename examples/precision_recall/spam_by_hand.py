# 1 = spam, 0 = real mail
y_test = [1] * 12 + [0] * 8
pred = [1] * 9 + [0] * 3 + [1] * 1 + [0] * 7

pairs = list(zip(y_test, pred, strict=True))
tp = pairs.count((1, 1))  # spam, and flagged
fp = pairs.count((0, 1))  # real mail, but flagged
fn = pairs.count((1, 0))  # spam, but let through

precision = tp / (tp + fp)
recall = tp / (tp + fn)
print(f"precision {tp}/{tp + fp} = {precision:.3f}")
print(f"recall {tp}/{tp + fn} = {recall:.3f}")
