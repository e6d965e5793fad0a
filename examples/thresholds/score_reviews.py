import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

reviews = pd.read_csv("reviews.csv")
train, test = train_test_split(reviews, test_size=0.25, random_state=0)
X, y = train.drop(columns="fake"), train["fake"]
model = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))

# Each training review is scored by a model that was fitted without it
folds = 5
proba = cross_val_predict(model, X, y, cv=folds, method="predict_proba")
valid = train[["fake"]].assign(score=proba[:, 1].round(3))
valid.to_csv("review_validation.csv", index=False)

# The test scores are put aside for the final check
proba = model.fit(X, y).predict_proba(test.drop(columns="fake"))
test = test[["fake"]].assign(score=proba[:, 1].round(3))
test.to_csv("review_test.csv", index=False)

n_valid, n_test, fakes = len(valid), len(test), y.sum()
print(f"{n_valid} validation reviews, {fakes} of them fake")
print(f"{n_test} test reviews")
