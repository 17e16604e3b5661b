# expect: AC 100
# note: PyTorch tensors of doubles, as annotated
import torch
import torch.nn.functional as F

def attentionWeights(query: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    return F.softmax(keys @ query / query.numel() ** 0.5, dim=-1)
