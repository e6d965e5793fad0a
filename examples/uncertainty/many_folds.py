import numpy as np
import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.naive_bayes import GaussianNB

reviews = pd.read_csv("reviews.csv")
X, y = reviews.drop(columns="fake").to_numpy(), reviews["fake"].to_numpy()

ks, averaged, pooled = [5, 20, 160], [], []
for k in ks:
    folds = KFold(k)
    pred = cross_val_predict(GaussianNB(), X, y, cv=folds)
    each = [f1_score(y[i], pred[i], zero_division=0) for _, i in folds.split(X)]
    averaged.append(np.mean(each))
    pooled.append(f1_score(y, pred))
    print(f"{k} folds: averaged {averaged[-1]:.3f}, pooled {pooled[-1]:.3f}")
