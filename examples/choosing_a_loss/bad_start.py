import numpy as np
from scipy.special import expit as sigmoid

x = np.array([-1.5, -1.0, 1.0, 1.5])
y = np.array([0, 0, 1, 1])


def train(loss: str, w: float) -> list[float]:
    history = []
    for _ in range(200):
        history.append(w)
        p = sigmoid(w * x)  # the logit is w * x
        gradient = p - y
        if loss == "squared":
            gradient *= 2 * p * (1 - p)
        w -= np.mean(gradient * x)  # one step downhill
    return history


starts = {"bad": -5, "mild": -1}
weights, steps = {}, {}
for loss in ["squared", "cross-entropy"]:
    weights[loss] = {name: train(loss, w) for name, w in starts.items()}
    # Every prediction is right once w is positive
    steps[loss] = [sum(w <= 0 for w in run) for run in weights[loss].values()]
    print(f"{loss}: {steps[loss][0]} steps from bad, {steps[loss][1]} from mild")
