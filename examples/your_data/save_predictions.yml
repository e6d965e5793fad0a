writes: [predictions.csv]
