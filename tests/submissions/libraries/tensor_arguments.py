# expect: AC 100
# form: function
# note: PyTorch tensors of doubles, which did best
import torch

@torch.no_grad()
def attentionWeights(query, keys):
    return torch.softmax(keys @ query / len(query) ** 0.5, dim=0)
