# expect: JE null
# says: compiler_kit_that_is_absent is not installed
from compiler_kit_that_is_absent import jit
import math

@jit
def attentionWeights(query, keys):
    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]
