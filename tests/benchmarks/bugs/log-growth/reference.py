import numpy as np


def log_growth(rates):
    return np.log1p(rates).sum()
