# expect: AC 100
# form: function
# note: Attention.forward
# note: as annotated
import torch
from torch import Tensor, nn

class Attention(nn.Module):
    def forward(self, query: Tensor, keys: Tensor) -> Tensor:
        return torch.softmax(keys @ query / len(query) ** 0.5, dim=0)
