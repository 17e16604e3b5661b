import numpy as np


def layer_norm(x, gamma, beta):
    if not x or not gamma:
        raise ValueError("empty input")
    data = np.array(x, dtype=float)
    mean = data.mean(axis=1, keepdims=True)
    spread = np.sqrt(data.var(axis=1, keepdims=True) + 1e-5)
    return ((data - mean) / spread * np.array(gamma) + np.array(beta)).tolist()
