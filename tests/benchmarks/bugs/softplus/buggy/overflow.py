import numpy as np


def softplus(x):
    """Exponentiates large entries."""
    return np.log1p(np.exp(x))
