from sklearn.metrics import mean_squared_error

# Weights of three watermelons, in kilograms
truth = [4, 5, 6]
pred = [5, 5, 3]

losses = [(p - y) ** 2 for p, y in zip(pred, truth, strict=True)]
mse = mean_squared_error(truth, pred)
print("squared losses", losses)
print(f"mean squared error {mse:.3f}")
