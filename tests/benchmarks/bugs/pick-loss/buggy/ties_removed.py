import numpy as np


def pick_loss(scores, labels):
    """Leaves out every score that ties with the maximum, not only that one."""
    top = scores.max(axis=1, keepdims=True)
    others = np.where(scores == top, 0, np.exp(scores - top)).sum(axis=1)
    return (top[:, 0] + np.log1p(others) - scores[np.arange(len(labels)), labels]).mean()
