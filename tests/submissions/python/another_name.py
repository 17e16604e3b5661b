# expect: AC 100
# form: function
# note: No function is named attentionWeights, so attend(query, keys) was graded
import math

def attend(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]

def dot(left, right):
    return sum(a * b for a, b in zip(left, right))
