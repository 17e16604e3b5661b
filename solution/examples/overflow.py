# expect: RE 60 overflow
import math


def attentionWeights(query, keys):
    scale = math.sqrt(len(query))
    exponentials = [math.exp(sum(q * k for q, k in zip(query, key)) / scale) for key in keys]
    total = sum(exponentials)
    return [value / total for value in exponentials]
