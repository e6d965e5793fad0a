import random

import pandas as pd

rng = random.Random(7)
rows = []
for _ in range(800):
    fake = int(rng.random() < 0.25)
    # Fakes tend to be shorter and louder, and to come from newer accounts
    rows.append({
        "words": 3 + int(rng.lognormvariate(3.3 if fake else 3.8, 0.6)),
        "exclamations": int(rng.expovariate(0.45 if fake else 0.9)),
        "account_days": 1 + int(rng.expovariate(1 / 260 if fake else 1 / 700)),
        "user_reviews": 1 + int(rng.expovariate(1 / 5 if fake else 1 / 11)),
        "stars": rng.choices(range(1, 6), [2, 1, 1, 3, 18] if fake else [2, 2, 4, 8, 9])[0],
        "photo": int(rng.random() < (0.12 if fake else 0.35)),
        "fake": fake,
    })

reviews = pd.DataFrame(rows)
reviews.to_csv("reviews.csv", index=False)
total, fakes = len(reviews), int(reviews["fake"].sum())
print(f"{total} reviews, {fakes} of them fake")
