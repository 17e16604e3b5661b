import numpy as np


def column_std(data):
    return np.asarray(data).std(axis=0, ddof=1)
