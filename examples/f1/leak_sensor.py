tp, fp, fn, tn = 12, 2, 6, 80


def f_score(beta: float) -> float:
    weight = beta**2
    return (1 + weight) * tp / ((1 + weight) * tp + weight * fn + fp)


f1, f2, f_half = f_score(1), f_score(2), f_score(0.5)
print(f"F1 {f1:.3f}")
print(f"F2 {f2:.3f}")
print(f"F0.5 {f_half:.3f}")

# A broken sensor raises the alarm for every pipe
leaks, pipes = tp + fn, tp + fp + fn + tn
always_f1 = 2 * leaks / (2 * leaks + (pipes - leaks))
print(f"F1 when the alarm is always on {always_f1:.3f}")
