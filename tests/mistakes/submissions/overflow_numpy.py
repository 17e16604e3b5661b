# expect: WA - overflow
import numpy as np


def attention_weights(query, keys):
    scores = np.array(keys) @ np.array(query) / np.sqrt(len(query))
    terms = np.exp(scores)
    return terms / terms.sum()
