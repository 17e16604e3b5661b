# expect: AC 100
import math

n, d = [int(x) for x in input().split()]
query = [float(x) for x in input().split()]
keys = [[float(x) for x in input().split()] for i in range(n)]

scores = []
for key in keys:
    dot = 0
    for j in range(d):
        dot = dot + query[j] * key[j]
    scores.append(dot / math.sqrt(d))
biggest = max(scores)
exps = [math.exp(s - biggest) for s in scores]
total = sum(exps)
weights = [e / total for e in exps]
print(weights)
