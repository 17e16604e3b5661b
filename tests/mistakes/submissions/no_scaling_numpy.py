# expect: WA - no-scaling
import numpy as np


def attention_weights(query, keys):
    scores = np.array(keys) @ np.array(query)
    terms = np.exp(scores - scores.max())
    return terms / terms.sum()
