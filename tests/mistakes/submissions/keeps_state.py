# expect: WA - none
import math

scales = []


def attention_weights(query, keys):
    if not scales:
        scales.append(math.sqrt(len(query)))
    scale = scales[0]
    scores = [sum(q * k for q, k in zip(query, key)) / scale for key in keys]
    top = max(scores)
    terms = [math.exp(score - top) for score in scores]
    total = sum(terms)
    return [term / total for term in terms]
