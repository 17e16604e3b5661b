import numpy as np


def softmax(x):
    """Takes the maximum of the first 64 entries only."""
    e = np.exp(x - x[:64].max())
    return e / e.sum()
