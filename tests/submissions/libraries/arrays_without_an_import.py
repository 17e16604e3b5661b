# expect: AC 100
# form: function
# note: passed as NumPy arrays
import math

def attentionWeights(query, keys):
    scores = keys @ query / math.sqrt(len(query))
    powers = math.e ** (scores - scores.max())
    return powers / powers.sum()
