# expect: AC 100
# form: program
# note: run as a program
import sys
import math

def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** power_of_d for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]

_, query, *keys = ([float(word) for word in line.split()] for line in sys.stdin)
power_of_d = 0.5 if keys else 0
print(*attentionWeights(query, keys))
