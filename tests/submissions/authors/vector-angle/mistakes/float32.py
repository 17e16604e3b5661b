import numpy as np


def vector_angle(a, b):
    a, b = np.asarray(a, np.float32), np.asarray(b, np.float32)
    cosine = (a / np.linalg.norm(a)) @ (b / np.linalg.norm(b))
    return float(np.arccos(np.clip(cosine, -1, 1)))
