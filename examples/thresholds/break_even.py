miss_cost, alarm_cost = 5, 1
right = alarm_cost / (alarm_cost + miss_cost)
tempting = alarm_cost / miss_cost

# A batch of reviews with the same score, and that very share of fakes
size, fakes = 100, 18
p = fakes / size
cost = {"hide": (size - fakes) * alarm_cost, "keep": fakes * miss_cost}

for threshold in [right, tempting]:
    action = "hide" if p >= threshold else "keep"
    print(f"threshold {threshold:.3f}: {action}, cost {cost[action]}")
