import numpy as np


def column_std(data):
    return np.asarray(data, np.float32).std(axis=0, ddof=1)
