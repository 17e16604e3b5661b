# expect: WA 0 shift-in-denominator-only
import math
def attentionWeights(query, keys):
    s = [sum(a * b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    top = max(s)
    e = [math.exp(x - top) for x in s]
    total = sum(e)
    return [math.exp(x) / total for x in s]
