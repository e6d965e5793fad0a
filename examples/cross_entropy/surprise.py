from math import log

probabilities = [1, 0.9, 0.5, 0.25, 0.1, 0.01]
surprises = []
for p in probabilities:
    # log is the natural logarithm, and log(1 / p) equals -log(p)
    surprises.append(log(1 / p))
    print(f"probability {p:.2f}: surprise {surprises[-1]:.3f}")

nats_per_bit = log(2)
print(f"1 bit = {nats_per_bit:.3f} nats")
