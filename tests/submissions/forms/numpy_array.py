# expect: AC
import numpy as np

def attentionWeights(query, keys):
    scores = np.array(keys) @ np.array(query) / np.sqrt(len(query))
    powers = np.exp(scores - scores.max())
    return powers / powers.sum()
