import numpy as np


def softplus(x):
    """Adds 1 to a tiny exponential before the logarithm."""
    return np.maximum(x, 0) + np.log(1 + np.exp(-np.abs(x)))
