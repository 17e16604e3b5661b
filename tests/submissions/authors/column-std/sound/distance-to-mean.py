import math


def column_std(data):
    n = len(data)
    return [math.dist(column, [math.fsum(column) / n] * n) / math.sqrt(n - 1) for column in zip(*data)]
