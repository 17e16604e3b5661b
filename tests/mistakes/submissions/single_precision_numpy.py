# expect: WA - single-precision
import numpy as np


def attention_weights(query, keys):
    scores = np.array(keys, dtype=np.float32) @ np.array(query, dtype=np.float32) / len(query) ** 0.5
    terms = np.exp(scores - scores.max())
    return terms / terms.sum()
