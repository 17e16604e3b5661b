# expect: AC
import math
import sys

_, query, *keys = [[float(word) for word in line.split()] for line in sys.stdin]
scores = [sum(q * k for q, k in zip(query, key)) / math.sqrt(len(query)) for key in keys]
top = max(scores)
powers = [math.exp(score - top) for score in scores]
total = sum(powers)
# Never flushed or closed: the end of the interpreter does that.
out = open(1, "w")
print(*(power / total for power in powers), file=out)
