# expect: AC
import math

def attentionWeights(query, keys):
    print("query", query)
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    query.clear()
    keys.clear()
    print("weights:", weights)
    return weights
