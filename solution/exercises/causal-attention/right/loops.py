import math
from operator import mul

Matrix = list[list[float]]


def causal_attention(queries: Matrix, keys: Matrix, values: Matrix) -> Matrix:
    columns = list(zip(*values))
    outputs = []
    for i, query in enumerate(queries):
        scores = [sum(map(mul, query, key)) / math.sqrt(len(query)) for key in keys[:i + 1]]
        top = max(scores)
        weights = [math.exp(score - top) for score in scores]
        total = sum(weights)
        outputs.append([sum(map(mul, weights, column)) / total for column in columns])
    return outputs
