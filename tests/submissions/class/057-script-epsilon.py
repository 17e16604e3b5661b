# expect: WA 0 (adds 1e-5 to the denominator)
import numpy as np

def attention_weights(query, keys, eps=1e-5):
    s = np.asarray(keys) @ np.asarray(query) / np.sqrt(len(query))
    e = np.exp(s - s.max())
    return e / (e.sum() + eps)   # avoid division by zero
