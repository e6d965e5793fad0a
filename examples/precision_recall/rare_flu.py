# The test itself does not change
caught_share = 42 / 47  # of the ill, the share it flags
alarm_share = 3 / 53  # of the healthy, the share it flags

ill_shares = [0.47, 0.10, 0.01]
precision = []
for ill in ill_shares:
    tp = ill * caught_share
    fp = (1 - ill) * alarm_share
    precision.append(tp / (tp + fp))
    print(f"{ill:.0%} ill: precision {precision[-1]:.3f}")
