# expect: WA 0 (prints the weights and returns only the index of the best key)
import math

def attentionWeights(query, keys):
    s = [sum(a * b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    m = max(s)
    e = [math.exp(x - m) for x in s]
    print("weights", e)
    return e.index(max(e))
