import pandas as pd
from sklearn.metrics import precision_score, recall_score

valid = pd.read_csv("review_validation.csv")
truth, scores = valid["fake"], valid["score"]

precision, recall = {}, {}
print("threshold precision recall")
for threshold in [0.1, 0.3, 0.5, 0.7, 0.9]:
    pred = scores >= threshold
    precision[threshold] = precision_score(truth, pred)
    recall[threshold] = recall_score(truth, pred)
    print(f"{threshold:9} {precision[threshold]:9.3f} {recall[threshold]:6.3f}")
