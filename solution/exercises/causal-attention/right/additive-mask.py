# A finite mask is sound if it is far beyond every score that the limits allow.
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def causal_attention(queries: Array, keys: Array, values: Array) -> Array:
    n, d = np.shape(queries)
    scores = np.einsum("id,jd->ij", np.multiply(queries, d**-0.5), keys)
    scores += np.triu(np.full((n, n), -1e9), k=1)
    outputs: Array = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)) @ values
    return outputs
