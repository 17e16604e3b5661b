# expect: AC
import tempfile
import math

def attentionWeights(query, keys):
    with open("log.txt", "a") as log, tempfile.TemporaryFile() as spare:
        log.write("called\n")
        spare.write(b"called")
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    return weights
