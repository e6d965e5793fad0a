args: [predictions.csv]
