import math


def cholesky(a):
    n = len(a)
    low = [[0.0] * n for _ in range(n)]
    for i in range(n):
        for j in range(i + 1):
            rest = a[i][j] - sum(low[i][k] * low[j][k] for k in range(j - 1))
            low[i][j] = math.sqrt(rest) if i == j else rest / low[j][j]
    return low
