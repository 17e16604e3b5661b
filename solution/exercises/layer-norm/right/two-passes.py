import math


def layer_norm(x: list[list[float]], gamma: list[float], beta: list[float]) -> list[list[float]]:
    result = []
    for row in x:
        mean = sum(row) / len(row)
        deviation = math.sqrt(sum((value - mean) ** 2 for value in row) / len(row) + 1e-5)
        result.append([g * (value - mean) / deviation + b for value, g, b in zip(row, gamma, beta)])
    return result
