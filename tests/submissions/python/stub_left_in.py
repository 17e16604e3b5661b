# expect: AC 100
# form: function
# note: attention_weights(query, keys) was graded
import math
def attentionWeights(query, keys):
    # Return one weight for each key.
    return []

def attention_weights(query, keys):
    s = [sum(a*b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    m = max(s)
    e = [math.exp(x - m) for x in s]
    t = sum(e)
    return [x / t for x in e]
