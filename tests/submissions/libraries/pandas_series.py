# expect: AC 100
# form: function
import numpy as np
import pandas as pd

def attentionWeights(query, keys):
    query, keys = pd.Series(query), pd.DataFrame(np.array(keys))
    scores = keys @ query / np.sqrt(len(query))
    powers = np.exp(scores - scores.max())
    return powers / powers.sum()
