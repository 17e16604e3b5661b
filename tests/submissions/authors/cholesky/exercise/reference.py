import numpy as np


def cholesky(a):
    if (a != a.T).any():
        raise ValueError("not symmetric")
    return np.linalg.cholesky(a)
