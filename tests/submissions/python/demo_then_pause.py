# expect: AC 100
# form: function
# printed: [0.268
import math
def attentionWeights(query, keys):
    s = [sum(a * b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    top = max(s)
    e = [math.exp(x - top) for x in s]
    total = sum(e)
    return [x / total for x in e]
print(attentionWeights([1], [[3], [4]]))
input()
