import math


def column_std(data):
    result = []
    for column in zip(*data):
        n = len(column)
        mean = sum(column) / n
        variance = max(0.0, sum(x * x for x in column) - n * mean * mean) / (n - 1)
        result.append(math.sqrt(variance))
    return result
