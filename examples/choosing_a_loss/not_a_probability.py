from math import log

y = 3
# Wrong: kilograms in place of probabilities
for p in [3, 30, 300]:
    print(f"predict {p} kg: loss {-y * log(p):.3f}")
