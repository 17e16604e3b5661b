import numpy as np


def softmax(x):
    """Does not subtract the maximum."""
    e = np.exp(x)
    return e / e.sum()
