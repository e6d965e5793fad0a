precision, recall = 0.9, 0.3

mean = (precision + recall) / 2
f1 = 2 * precision * recall / (precision + recall)
print(f"arithmetic mean {mean:.3f}")
print(f"F1 {f1:.3f}")
