import numpy as np


def standardise(x):
    """The mean of squares less the squared mean cancels."""
    mean = x.mean(axis=1, keepdims=True)
    return (x - mean) / np.sqrt((x * x).mean(axis=1, keepdims=True) - mean**2 + 1e-5)
