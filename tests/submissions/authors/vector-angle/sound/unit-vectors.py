import numpy as np


def vector_angle(a, b):
    a, b = np.asarray(a), np.asarray(b)
    cosine = (a / np.linalg.norm(a)) @ (b / np.linalg.norm(b))
    return float(np.arccos(np.clip(cosine, -1, 1)))
