fakes = 20
caught = {"strict": 9, "eager": 16}  # fakes hidden: TP
hidden = {"strict": 1, "eager": 9}  # real reviews hidden: FP

for name in ["strict", "eager"]:
    precision = caught[name] / (caught[name] + hidden[name])
    recall = caught[name] / fakes
    print(f"{name.title()}: precision {precision:.3f}, recall {recall:.3f}")

if hidden["strict"] == hidden["eager"]:
    print("Fewer real reviews hidden: tie")
elif hidden["strict"] < hidden["eager"]:
    print("Fewer real reviews hidden: strict")
else:
    print("Fewer real reviews hidden: eager")
