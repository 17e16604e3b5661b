# expect: AC 100
# form: program
# Its answer is written by an exit handler and a finaliser.
import atexit
import math
import sys

_, query, *keys = ([float(word) for word in line.split()] for line in sys.stdin)
scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
top = max(scores)
powers = [math.exp(score - top) for score in scores]
total = sum(powers)
weights = [power / total for power in powers]


class Rest:
    def __init__(self, weights):
        self.weights = weights

    def __del__(self):
        print(*self.weights)


output = open(1, "w", closefd=False)
atexit.register(print, weights[0], file=output, flush=True)
rest = Rest(weights[1:])
