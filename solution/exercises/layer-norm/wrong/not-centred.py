import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

EPSILON = 1e-5


def layer_norm(x: Array, gamma: Array, beta: Array) -> Array:
    mean_square = np.mean(np.square(x), axis=1, keepdims=True)
    normalised: Array = x / np.sqrt(mean_square + EPSILON)
    return normalised * gamma + beta
