def moments(row):
    mean = sum(row) / len(row)
    return mean, sum([(value - mean) * (value - mean) for value in row]) / len(row)


def layer_norm(x: list[list[float]], gamma: list[float], beta: list[float]):
    rows = []
    for i in range(len(x)):
        mean, variance = moments(x[i])
        shifted = [(value - mean) / (variance + 1e-5) ** 0.5 for value in x[i]]
        rows.append([s * g + b for s, g, b in zip(shifted, gamma, beta)])
    return rows
