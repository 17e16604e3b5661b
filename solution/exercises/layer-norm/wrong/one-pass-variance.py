import math


def layer_norm(x: list[list[float]], gamma: list[float], beta: list[float]) -> list[list[float]]:
    result = []
    for row in x:
        total = squares = 0.0
        for value in row:
            total += value
            squares += value * value
        mean = total / len(row)
        deviation = math.sqrt(squares / len(row) - mean * mean + 1e-5)
        result.append([(value - mean) / deviation * g + b for value, g, b in zip(row, gamma, beta)])
    return result
