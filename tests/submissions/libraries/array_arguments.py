# expect: AC 100
# form: function
# note: passed as NumPy arrays
import numpy as np
def attentionWeights(query, keys):
    s = keys @ query / np.sqrt(len(query))
    e = np.exp(s - s.max())
    return e / e.sum()
