from math import log

# The truth is 1, and the model slowly improves
probabilities = [0.01, 0.1, 0.4, 0.6, 0.9]
squared, entropy = [], []
print("   p  wrong  squared  cross-entropy")
for p in probabilities:
    wrong = int(p < 0.5)
    squared.append((p - 1) ** 2)
    entropy.append(-log(p))
    print(f"{p:.2f}  {wrong:5}  {squared[-1]:7.3f}  {entropy[-1]:13.3f}")
