# expect: AC 100
import torch

def attentionWeights(query: torch.Tensor, keys: torch.Tensor):
    torch.set_num_threads(2)
    return torch.softmax(keys @ query / len(query) ** 0.5, dim=0)
