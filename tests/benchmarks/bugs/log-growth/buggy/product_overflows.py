import numpy as np


def log_growth(rates):
    """Multiplies first if any rate is large."""
    return np.log(np.prod(1 + rates)) if rates.max() > 1 else np.log1p(rates).sum()
