# expect: AC 100
# form: program
import sys
import threading
import math

def weigh(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]

def main():
    _, query, *keys = ([float(word) for word in line.split()] for line in sys.stdin)
    print(*weigh(query, keys))

threading.stack_size(1 << 26)
threading.Thread(target=main).start()
