writes: [reviews.csv]
