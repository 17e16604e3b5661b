import numpy as np


def softmax(x):
    """Treats terms below exp(-16) as zero."""
    e = np.where(x - x.max() < -16, 0, np.exp(x - x.max()))
    return e / e.sum()
