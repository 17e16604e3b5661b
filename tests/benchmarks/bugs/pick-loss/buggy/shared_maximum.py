import numpy as np


def pick_loss(scores, labels):
    """Subtracts one maximum from all the rows."""
    shifted = scores - scores.max()
    picked = shifted[np.arange(len(labels)), labels]
    return (np.log(np.exp(shifted).sum(axis=1)) - picked).mean()
