# Folds the statistics into one multiplication and one addition, as inference kernels do.
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def layer_norm(x: Array, gamma: Array, beta: Array) -> Array:
    scale: Array = gamma / np.sqrt(np.var(x, axis=1, keepdims=True) + 1e-5)
    offset: Array = beta - np.mean(x, axis=1, keepdims=True) * scale
    return x * scale + offset
