# expect: WA - no-scaling
import math


def attention_weights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) for key in keys]
    largest = max(scores)
    exponentials = [math.exp(score - largest) for score in scores]
    total = sum(exponentials)
    return [value / total for value in exponentials]
