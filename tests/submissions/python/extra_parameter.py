# expect: WA 0
# says: It has attentionWeights(query, keys, d)
import math

def attentionWeights(query, keys, d):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]
