# expect: WA 0 no-scaling
# note: passed as NumPy arrays
import numpy as np

def attentionWeights(query, keys):
    scores = keys @ query
    powers = np.exp(scores - scores.max())
    return powers / powers.sum()
