import numpy as np


def matmul(a, b):
    """Sums in single precision."""
    return a.astype(np.float32) @ b.astype(np.float32)
