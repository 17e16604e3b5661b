# expect: AC
import os
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    return weights

os.system("cls")
print(attentionWeights([1], [[1], [2]]))
input("Press Enter to close")
