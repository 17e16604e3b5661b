# expect: WA 0
# says: Done
import atexit
import math
import sys

_, query, *keys = [[float(word) for word in line.split()] for line in sys.stdin]
scores = [sum(q * k for q, k in zip(query, key)) / math.sqrt(len(query)) for key in keys]
top = max(scores)
powers = [math.exp(score - top) for score in scores]
total = sum(powers)
atexit.register(print, "Done")
print(*(power / total for power in powers))
