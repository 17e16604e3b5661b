# expect: RE
# says: 'Tensor' and 'int'
import numpy as np
import torch

def layer_norm(x, gamma, beta):
    mean = x.sum(axis=1, keepdims=True) @ x.shape[1]
    return torch.sub(x, mean) / np.sqrt(2)
