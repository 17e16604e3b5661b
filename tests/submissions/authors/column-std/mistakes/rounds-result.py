import math


def column_std(data):
    result = []
    for column in zip(*data):
        n = len(column)
        mean = sum(column) / n
        variance = sum((x - mean) ** 2 for x in column) / (n - 1)
        result.append(round(math.sqrt(variance), 6))
    return result
