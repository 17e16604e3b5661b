# expect: AC 100
# form: function
# note: took too long
import math
def attentionWeights(query, keys):
    s = [sum(a*b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    m = max(s)
    e = [math.exp(x - m) for x in s]
    t = sum(e)
    return [x / t for x in e]
for _ in range(1000):  # timing experiment
    attentionWeights([1.0]*256, [[1.0]*256]*1000)
