writes: [review_validation.csv, review_test.csv]
