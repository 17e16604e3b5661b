import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def causal_attention(queries: Array, keys: Array, values: Array) -> Array:
    queries, keys, values = (
        np.array(matrix, dtype=np.float32).astype(np.float64) for matrix in (queries, keys, values)
    )
    n, d = np.shape(queries)
    scores = queries @ np.transpose(keys) / np.sqrt(d)
    scores = np.where(np.tri(n, dtype=bool), scores, -np.inf)
    weights = np.exp(scores - np.max(scores, axis=1, keepdims=True))
    weights /= np.sum(weights, axis=1, keepdims=True)
    outputs: Array = weights @ values
    return outputs
