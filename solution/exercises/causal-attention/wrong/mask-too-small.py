import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def causal_attention(queries: Array, keys: Array, values: Array) -> Array:
    n, d = np.shape(queries)
    scores = queries @ np.transpose(keys) / np.sqrt(d)
    scores = np.where(np.tri(n, dtype=bool), scores, scores - 10000)
    weights = np.exp(scores - np.max(scores, axis=1, keepdims=True))
    weights /= np.sum(weights, axis=1, keepdims=True)
    outputs: Array = weights @ values
    return outputs
