import numpy as np


def softmax(x):
    """Leaves the last tile out of the sum if it is a full one."""
    e = np.exp(x - x.max())
    return e / (e[:-32] if len(x) % 32 == 0 else e).sum()
