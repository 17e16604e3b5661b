# expect: WA - small-terms-dropped
import math


def attention_weights(query, keys):
    scale = math.sqrt(len(query))
    scores = [math.fsum(q * k for q, k in zip(query, key)) / scale for key in keys]
    top = max(scores)
    terms = [math.exp(score - top) if score - top >= -20 else 0.0 for score in scores]
    total = math.fsum(terms)
    return [term / total for term in terms]
