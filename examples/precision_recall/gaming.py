from sklearn.metrics import precision_score, recall_score

y_test = [1] * 47 + [0] * 53
tests = {
    "everyone": [1] * 100,  # says flu to every patient
    "surest": [1] + [0] * 99,  # says flu to the one clearest case
}

precision, recall = {}, {}
for name, pred in tests.items():
    precision[name] = precision_score(y_test, pred)
    recall[name] = recall_score(y_test, pred)
    print(f"{name}: precision {precision[name]:.3f}, recall {recall[name]:.3f}")
