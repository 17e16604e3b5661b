import math


def attention_weights(query, keys):
    scores = [math.fsum(a * b for a, b in zip(query, key)) / math.sqrt(len(query)) for key in keys]
    top = max(scores)
    terms = [math.exp(score - top) for score in scores]
    total = sum(terms)
    return [round(term / total, 8) for term in terms]
