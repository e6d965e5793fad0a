# 1 = cracked, 0 = sound
tp, fn, fp, tn = 18, 2, 12, 168

precision = tp / (tp + fp)
recall = tp / (tp + fn)
accuracy = (tp + tn) / (tp + fn + fp + tn)
print(f"precision {precision:.3f}")
print(f"recall {recall:.3f}")
print(f"accuracy {accuracy:.3f}")

# A second camera rejects every tile
reject_all = (tp + fn) / (tp + fn + fp + tn)
print(f"precision when every tile is rejected {reject_all:.3f}")
