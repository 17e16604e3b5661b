# expect: WA 0
# says: no function named attentionWeights
# says: It has attend(query, keys)
import math

def attend(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 1 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]
