from math import log

from sklearn.metrics import log_loss

weather = ["sun", "rain", "cloud"]
# One row a day. Columns in sorted order: cloud, rain, sun
proba = [
    [0.2, 0.1, 0.7],
    [0.3, 0.6, 0.1],
    [0.2, 0.3, 0.5],
]

by_hand = -(log(proba[0][2]) + log(proba[1][1]) + log(proba[2][0])) / 3
loss = log_loss(weather, proba)
print(f"by hand  {by_hand:.3f}")
print(f"log_loss {loss:.3f}")

# Wrong: the same forecasts, with the columns as sun, cloud, rain
reordered = [[sun, cloud, rain] for cloud, rain, sun in proba]
misread = log_loss(weather, reordered)
print(f"columns in another order {misread:.3f}")
