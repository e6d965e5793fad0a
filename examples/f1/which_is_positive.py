from sklearn.metrics import confusion_matrix, f1_score

y_test = ["cracked"] * 5 + ["sound"] * 95
pred = ["cracked"] * 1 + ["sound"] * 4  # for the cracked tiles
pred += ["cracked"] * 2 + ["sound"] * 93  # for the sound tiles

matrix = confusion_matrix(y_test, pred, labels=["sound", "cracked"])
print(matrix)

f1 = {}
for positive in ["cracked", "sound"]:
    f1[positive] = f1_score(y_test, pred, pos_label=positive)
    print(f"{positive} is positive: F1 {f1[positive]:.3f}")
