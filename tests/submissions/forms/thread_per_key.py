# expect: AC
import threading
import math

def attentionWeights(query, keys):
    threads = [threading.Thread(target=len, args=(key,)) for key in keys[:50]]
    for thread in threads:
        thread.start()
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    weights = [power / total for power in powers]
    return weights
