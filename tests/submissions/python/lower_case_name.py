# expect: AC 100
# form: function
# note: was taken for attentionWeights
import math
def attentionweights(query, keys):
    s = [sum(a*b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    m = max(s)
    e = [math.exp(x - m) for x in s]
    t = sum(e)
    return [x / t for x in e]
