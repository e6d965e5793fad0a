from math import sqrt

k, n, z = 42, 45, 1.96

centre = (k + z**2 / 2) / (n + z**2)
margin = z * sqrt(k * (n - k) / n + z**2 / 4) / (n + z**2)
print(f"Wilson {centre - margin:.3f} to {centre + margin:.3f}")

# The simpler formula that many courses teach
p = k / n
wald = z * sqrt(p * (1 - p) / n)
print(f"Wald   {p - wald:.3f} to {p + wald:.3f}")
