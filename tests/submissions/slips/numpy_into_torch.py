import torch
import torch.nn.functional as F


def layer_norm(x, gamma, beta):
    rows = torch.from_numpy(x)
    scale, shift = torch.from_numpy(gamma), torch.from_numpy(beta)
    return F.layer_norm(rows, (rows.size(1),), weight=scale, bias=shift, eps=1e-5).numpy()
