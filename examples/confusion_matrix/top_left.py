from sklearn.metrics import confusion_matrix

y_test = [1] * 42 + [1] * 5 + [0] * 3 + [0] * 50
pred = [1] * 42 + [0] * 5 + [1] * 3 + [0] * 50
matrix = confusion_matrix(y_test, pred)

# Wrong: the order of a book that puts TP first
tp, fn, fp, tn = matrix.ravel()
print(f"wrong: caught {tp}, missed {fn}")

# Right: class 0 comes first, so TN does
tn, fp, fn, tp = matrix.ravel()
print(f"right: caught {tp}, missed {fn}")

# To match such a book, ask for class 1 first
print(confusion_matrix(y_test, pred, labels=[1, 0]))
