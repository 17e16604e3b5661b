import numpy as np


def standardised(x, eps):
    centred = x - np.mean(x, axis=-1, keepdims=True)
    return centred / np.sqrt(np.mean(centred**2, axis=-1, keepdims=True) + eps)


def layer_norm(x, gamma, beta, eps=1e-5):
    scaled = standardised(x, eps) * gamma
    return scaled + beta
