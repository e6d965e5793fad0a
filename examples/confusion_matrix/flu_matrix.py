from sklearn.metrics import accuracy_score, confusion_matrix

# Four groups of patients: caught, missed, false alarm, rightly cleared
y_test = [1] * 42 + [1] * 5 + [0] * 3 + [0] * 50
pred = [1] * 42 + [0] * 5 + [1] * 3 + [0] * 50

matrix = confusion_matrix(y_test, pred, labels=[0, 1])
print(matrix)

# ravel() reads the cells row by row
tn, fp, fn, tp = matrix.ravel()
print(f"TN {tn}, FP {fp}, FN {fn}, TP {tp}")

accuracy = accuracy_score(y_test, pred)
print(f"accuracy {accuracy:.3f}")
