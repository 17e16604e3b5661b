import numpy as np


def layer_norm(x: list[list[float]], gamma: list[float], beta: list[float]):
    n, d = x.shape
    mean = x.sum(axis=1).reshape(n, 1) / d
    variance = x.var(axis=1, keepdims=True)
    return gamma[None, :] * (x - mean) / np.sqrt(variance + 1e-5) + beta
