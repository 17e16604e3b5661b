# expect: AC 100
# note: passed by name
import numpy as np

def attentionWeights(keys: np.ndarray, query: list):
    scores = keys.dot(query + []) / np.sqrt(len(query))
    powers = np.exp(scores - scores.max())
    return powers / powers.sum()
