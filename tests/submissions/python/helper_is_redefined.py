# expect: AC 100
# form: function
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** power_of_d() for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]

def power_of_d():
    return 1

def power_of_d():
    return 0.5
