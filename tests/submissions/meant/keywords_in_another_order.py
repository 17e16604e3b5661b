# expect: AC
import numpy as np

def layer_norm(x, eps=1e-5, *, beta=None, gamma=None, verbose=False):
    x = np.array(x)
    return gamma * (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + eps) + beta
