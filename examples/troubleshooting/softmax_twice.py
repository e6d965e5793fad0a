import numpy as np
from scipy.special import log_softmax, softmax


# Like PyTorch's CrossEntropyLoss, this applies softmax itself
def cross_entropy(logits: np.ndarray, truth: int) -> float:
    return float(-log_softmax(logits)[truth])


logits = np.array([10.0, 0.0, 0.0])

twice = cross_entropy(softmax(logits), truth=0)
print(f"softmax twice: loss {twice:.3f}")

# Fix: pass the logits
once = cross_entropy(logits, truth=0)
print(f"softmax once:  loss {once:.5f}")
