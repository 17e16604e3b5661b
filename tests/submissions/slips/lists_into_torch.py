import torch


def layer_norm(x, gamma, beta):
    x = torch.tensor(x, dtype=torch.float64)
    gamma = torch.tensor(gamma, dtype=torch.float64)
    beta = torch.tensor(beta, dtype=torch.float64)
    centred = x - x.mean(dim=1, keepdim=True)
    variance = centred.pow(2).mean(dim=1, keepdim=True)
    return (centred / torch.sqrt(variance + 1e-5) * gamma + beta).tolist()
