import numpy as np


def log_growth(rates):
    """Loses the digits of a tiny rate by adding 1."""
    return np.log(1 + rates).sum()
