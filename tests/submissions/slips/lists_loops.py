import math


def layer_norm(x, gamma, beta):
    result = []
    for row in x:
        total = 0.0
        for value in row:
            total += value
        mean = total / len(row)
        variance = sum((value - mean) ** 2 for value in row) / len(row)
        scale = math.sqrt(variance + 1e-5)
        result.append([(row[j] - mean) / scale * gamma[j] + beta[j] for j in range(len(row))])
    return result
