from sklearn.metrics import roc_auc_score

fake = [0.9, 0.8, 0.6, 0.3]
real = [0.7, 0.5, 0.4, 0.2, 0.1]

# A fake wins a pair if it scores higher; a tie is half a win
wins = [sum((f > r) + (f == r) / 2 for r in real) for f in fake]
won, pairs = sum(wins), len(fake) * len(real)
print(f"pairs won: {won:g}/{pairs} = {won / pairs:.3f}")

truth, scores = [1] * len(fake) + [0] * len(real), fake + real
auc = roc_auc_score(truth, scores)
print(f"roc_auc_score: {auc:.3f}")

# Different scores in the same order
shrunk = roc_auc_score(truth, [score / 100 for score in scores])
print(f"scores / 100: {shrunk:.3f}")
