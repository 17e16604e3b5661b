# expect: WA - no-scaling
import math


def attention_weights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) for key in keys]
    terms = [math.exp(score) for score in scores]
    total = sum(terms)
    return [term / total for term in terms]
