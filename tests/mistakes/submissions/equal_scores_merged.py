# expect: WA - equal-scores-merged
import math


def attention_weights(query, keys):
    scale = math.sqrt(len(query))
    scores = [sum(q * k for q, k in zip(query, key)) / scale for key in keys]
    top = max(scores)
    terms = {score: math.exp(score - top) for score in scores}.values()
    total = sum(terms)
    return [term / total for term in terms]
