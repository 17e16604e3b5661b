# expect: AC
import math
import sys

# Mode "x" fails if an earlier case's file is still there.
with open("input.txt", "x") as copy:
    copy.write(sys.stdin.read())
with open("input.txt") as copy:
    _, query, *keys = [[float(word) for word in line.split()] for line in copy]
scores = [sum(q * k for q, k in zip(query, key)) / math.sqrt(len(query)) for key in keys]
top = max(scores)
powers = [math.exp(score - top) for score in scores]
total = sum(powers)
print(*(power / total for power in powers))
