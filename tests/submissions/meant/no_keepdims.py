import numpy as np

def layer_norm(x, gamma, beta):
    mu = x.mean(axis=1)
    var = x.var(axis=1)
    return gamma * (x - mu) / np.sqrt(var + 1e-5) + beta

# expect: RE
# says: line 6
# says: could not be broadcast
# note: passed as NumPy arrays
