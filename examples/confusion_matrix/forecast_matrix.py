import numpy as np

# Rows are the real weather: sun, cloud, rain
matrix = np.array([[18, 5, 2], [4, 8, 3], [0, 4, 6]])

rain_forecasts = matrix[:, 2].sum()  # the last column
rainy_days = matrix[2].sum()  # the last row
came_true = matrix[2, 2] / rain_forecasts
foreseen = matrix[2, 2] / rainy_days
print(f"rain forecasts that came true {came_true:.3f}")
print(f"rainy days that were forecast {foreseen:.3f}")

accuracy = matrix.diagonal().sum() / matrix.sum()
print(f"accuracy {accuracy:.3f}")
