import torch

def layer_norm(x, gamma, beta):
    mu = x.mean(dim=1)
    var = x.var(dim=1, unbiased=False)
    return gamma * (x - mu) / torch.sqrt(var + 1e-5) + beta

# expect: RE
# says: line 6
# says: must match the size
# note: passed as PyTorch tensors
