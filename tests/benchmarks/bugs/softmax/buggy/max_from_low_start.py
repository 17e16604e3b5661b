import numpy as np


def softmax(x):
    """The maximum starts at -10000."""
    e = np.exp(x - max(x.max(), -10000))
    return e / e.sum()
