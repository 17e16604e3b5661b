# expect: AC 100
# form: function
# note: AssertionError: they should be equal
# note: assert weights[0] == weights[1]
# printed: weights: [0.268
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]

weights = attentionWeights([1], [[3], [4]])
print("weights:", weights)
assert weights[0] == weights[1], "they should be equal"
