import numpy as np


def cholesky(a):
    a = np.array(a, np.float32)
    low = np.zeros_like(a)
    for j in range(len(a)):
        column = a[j:, j] - low[j:, :j] @ low[j, :j]
        low[j:, j] = column / np.sqrt(column[0])
    return low
