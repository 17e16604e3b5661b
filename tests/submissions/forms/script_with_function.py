# expect: AC
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    return weights

n, d = map(int, input().split())
query = [float(x) for x in input().split()]
keys = [[float(x) for x in input().split()] for _ in range(n)]
print(attentionWeights(query, keys))
