import math


def cholesky(a):
    n = len(a)
    unit = [[float(i == j) for j in range(n)] for i in range(n)]
    pivots = []
    for j in range(n):
        pivots.append(a[j][j] - math.fsum(unit[j][k] ** 2 * pivots[k] for k in range(j)))
        for i in range(j + 1, n):
            unit[i][j] = (a[i][j] - math.fsum(unit[i][k] * unit[j][k] * pivots[k] for k in range(j))) / pivots[j]
    return [[x * math.sqrt(p) for x, p in zip(row, pivots)] for row in unit]
