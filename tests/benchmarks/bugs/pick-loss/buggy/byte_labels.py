import numpy as np


def pick_loss(scores, labels):
    """Holds the labels in one byte each."""
    picked = scores[np.arange(len(labels)), labels.astype(np.uint8)]
    return (np.logaddexp.reduce(scores, axis=1) - picked).mean()
