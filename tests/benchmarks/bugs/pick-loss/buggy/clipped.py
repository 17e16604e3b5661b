import numpy as np


def pick_loss(scores, labels):
    """Clips the probability at 1e-12."""
    picked = scores[np.arange(len(labels)), labels]
    return np.minimum(np.logaddexp.reduce(scores, axis=1) - picked, -np.log(1e-12)).mean()
