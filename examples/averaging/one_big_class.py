from sklearn.metrics import confusion_matrix, f1_score

y_test = [0] * 8 + [1] + [2]
pred = [0] * 10  # always the largest class

matrix = confusion_matrix(y_test, pred)
print(matrix)

# average=None gives one score for each class
class_f1 = f1_score(y_test, pred, average=None)
print("F1 by class", *(f"{score:.3f}" for score in class_f1))

f1 = {}
for kind in ["micro", "weighted", "macro"]:
    f1[kind] = f1_score(y_test, pred, average=kind)
    print(f"{kind} F1 {f1[kind]:.3f}")
