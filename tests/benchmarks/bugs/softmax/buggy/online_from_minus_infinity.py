import numpy as np


def softmax(x):
    """Rescales by exp(-inf + inf) if the first entry is masked."""
    top, total = -np.inf, 0.0
    for entry in x:
        new_top = max(top, entry)
        total = total * np.exp(top - new_top) + np.exp(entry - new_top)
        top = new_top
    return np.exp(x - top) / total
