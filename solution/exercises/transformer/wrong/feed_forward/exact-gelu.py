import math


def gelu(z: Array) -> Array:
    activated: Array = z / 2 * (1 + np.vectorize(math.erf)(z / math.sqrt(2)))
    return activated
