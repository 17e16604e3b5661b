import numpy as np


def matmul(a, b):
    """Breaks out of a row at its first zero, where it should carry on."""
    return (a * np.cumprod(a != 0, axis=1)) @ b
