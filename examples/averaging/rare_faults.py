from sklearn.metrics import f1_score

# 0 = a working machine; 1 and 2 are rare faults
y_test = [0] * 96 + [1, 1, 2, 2]
on_working = [0] * 90 + [1] * 3 + [2] * 3  # a few false alarms
models = {
    "lazy": [0] * 100,
    "useful": on_working + [1, 1, 2, 2],  # finds every fault
    "unlucky": on_working + [1, 1, 2, 0],  # the same, but for one miss
}

micro, macro = {}, {}
for name, pred in models.items():
    micro[name] = f1_score(y_test, pred, average="micro")
    macro[name] = f1_score(y_test, pred, average="macro")
    print(f"{name}: micro {micro[name]:.3f}, macro {macro[name]:.3f}")
