from math import exp

y = 1
logits = [-5, -2, 0, 2, 5]
proba, squared, entropy = [], [], []
print("logit      p  squared  cross-entropy")
for z in logits:
    p = 1 / (1 + exp(-z))
    proba.append(p)
    # The gradient of each loss with respect to the logit
    squared.append(2 * (p - y) * p * (1 - p))
    entropy.append(p - y)
    print(f"{z:5}  {p:.3f}  {squared[-1]:7.4f}  {entropy[-1]:13.4f}")
