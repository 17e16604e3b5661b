# expect: WA - divided-by-half-d
import math


def attention_weights(query, keys):
    scale = len(query) ** 1 / 2
    scores = [sum(q * k for q, k in zip(query, key)) / scale for key in keys]
    top = max(scores)
    terms = [math.exp(score - top) for score in scores]
    total = sum(terms)
    return [term / total for term in terms]
