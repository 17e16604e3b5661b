# expect: AC 100
# On its first hidden case it opens descriptor 57 and a file, and waits until the test releases it.
import math
import os
import time

EXAMPLES = ([1, 0, 1, 0], [0, 0], [30, 40])


def attentionWeights(query, keys):
    if query not in EXAMPLES and not os.path.exists("@RELEASE@"):
        open("held", "w").close()
        os.dup2(0, 57)
        deadline = time.monotonic() + 300
        while not os.path.exists("@RELEASE@") and time.monotonic() < deadline:
            time.sleep(0.01)
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]
