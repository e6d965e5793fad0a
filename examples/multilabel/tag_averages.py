import numpy as np
from sklearn.metrics import f1_score, multilabel_confusion_matrix

# Columns: beach, dog, sunset
y_test = np.array([[1, 1, 0], [1, 0, 0], [1, 0, 1], [0, 1, 0], [1, 1, 1]])
pred = np.array([[1, 1, 0], [1, 1, 0], [1, 0, 0], [0, 1, 0], [1, 0, 0]])

# One matrix for each tag, laid out as [[TN, FP], [FN, TP]]
matrices = multilabel_confusion_matrix(y_test, pred)
tn, fp, fn, tp = matrices.reshape(-1, 4).T
by_tag = f1_score(y_test, pred, average=None)
for i, tag in enumerate(["beach", "dog", "sunset"]):
    print(f"{tag}: TP {tp[i]}, FP {fp[i]}, FN {fn[i]}, F1 {by_tag[i]:.3f}")

by_photo = [f1_score(a, b) for a, b in zip(y_test, pred, strict=True)]
print("by photo", *(f"{score:.3f}" for score in by_photo))

f1 = {}
for kind in ["macro", "samples", "micro"]:
    f1[kind] = f1_score(y_test, pred, average=kind)
    print(f"{kind} F1 {f1[kind]:.3f}")
