import torch


def layer_norm(x, gamma, beta):
    mean = x.mean(-1).unsqueeze(-1)
    variance = x.var(dim=-1, unbiased=False, keepdim=True)
    return gamma * (x - mean) / (variance + 1e-5).sqrt() + beta
