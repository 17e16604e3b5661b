# expect: RE
# says: 'Tensor' object has no attribute 'copy'
import torch

def layer_norm(x, gamma, beta):
    x = x.copy()
    return torch.nn.functional.layer_norm(x, x.shape[1:], gamma, beta)
