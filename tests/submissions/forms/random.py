#!/usr/bin/env python3
# expect: AC
# Größe der Schlüssel: 注意力. The file has the name of a module that it imports.
import random
import math

def attentionWeights(query, keys):
    random.random()
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    return weights
