# expect: RE
# says: name 'mean' is not defined
# The standard library has a function of that name, which was not meant.
import numpy as np

def layer_norm(x, gamma, beta):
    mu = x.mean(axis=1, keepdims=True)
    return gamma * (x - mean) / np.sqrt(x.var(axis=1, keepdims=True) + 1e-5) + beta
