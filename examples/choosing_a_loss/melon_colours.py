import numpy as np

codes = {"pale": 0, "dark": 1, "green": 2}
one_hot = np.eye(3)  # one row for each colour
truth = codes["pale"]

as_integer, as_one_hot = {}, {}
for name in ["dark", "green"]:
    pred = codes[name]
    as_integer[name] = (pred - truth) ** 2
    as_one_hot[name] = np.sum((one_hot[pred] - one_hot[truth]) ** 2)
    print(f"{name}: integer {as_integer[name]}, one-hot {as_one_hot[name]:.0f}")
