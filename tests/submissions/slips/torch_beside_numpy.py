import numpy as np
import torch


def layer_norm(x, gamma, beta):
    n, d = x.shape
    centred = x - x.sum(axis=1, keepdims=True) / d
    spread = torch.sqrt(torch.sum(centred**2, 1).view(n, 1) + d * 1e-5) / np.sqrt(d)
    return centred / spread * gamma + beta
