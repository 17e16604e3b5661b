import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def causal_attention(queries: Array, keys: Array, values: Array) -> Array:
    d = len(queries[0])
    scores = queries @ np.transpose(keys) / np.sqrt(d)
    weights = np.exp(scores - np.max(scores, axis=1, keepdims=True))
    weights /= np.sum(weights, axis=1, keepdims=True)
    outputs: Array = np.tril(weights) @ values
    return outputs
