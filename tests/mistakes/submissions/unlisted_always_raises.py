# expect: RE - none
import math


def attention_weights(query, keys):
    scale = math.sqrt(len(query))
    scores = [sum(q * k for q, k in zip(query, key)) / scale for key in keys]
    top = maximum(scores)
    terms = [math.exp(score - top) for score in scores]
    total = sum(terms)
    return [term / total for term in terms]
