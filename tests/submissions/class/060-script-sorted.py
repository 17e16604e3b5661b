# expect: WA 0 (returns the weights sorted, not in key order)
import math

def attention_weights(query, keys):
    scores = [sum(a * b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    scores.sort(reverse=True)   # so the max is first
    exps = [math.exp(s - scores[0]) for s in scores]
    z = sum(exps)
    return [e / z for e in exps]
