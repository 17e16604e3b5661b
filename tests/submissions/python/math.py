# expect: AC 100
# form: function
import math


def attentionWeights(query, keys):
    scale = math.sqrt(len(query))
    scores = [sum(q * k for q, k in zip(query, key)) / scale for key in keys]

    # With the largest score moved to 0, exp cannot overflow.
    largest = max(scores)
    exponentials = [math.exp(score - largest) for score in scores]

    total = sum(exponentials)
    return [value / total for value in exponentials]
