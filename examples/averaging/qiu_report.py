from sklearn.metrics import classification_report, confusion_matrix

y_test = [1, 1, 2, 2, 2, 3, 3, 3, 3]
pred = [1, 2, 2, 2, 3, 3, 3, 1, 2]

matrix = confusion_matrix(y_test, pred)
print(matrix)
print(classification_report(y_test, pred, digits=3))
