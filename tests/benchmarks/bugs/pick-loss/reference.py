import numpy as np


def pick_loss(scores, labels):
    picked = scores[np.arange(len(labels)), labels]
    return (np.logaddexp.reduce(scores, axis=1) - picked).mean()
