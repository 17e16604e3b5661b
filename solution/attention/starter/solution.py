import math


def attentionWeights(query: list[float], keys: list[list[float]]) -> list[float]:
    # Return one weight for each key.
    return []
