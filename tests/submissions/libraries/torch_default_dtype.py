# expect: AC 100
# form: function
# note: failed and was skipped
import torch

torch.set_default_dtype(torch.float64)

def attentionWeights(query, keys):
    query, keys = torch.tensor(query), torch.tensor(keys)
    return torch.softmax(keys @ query / len(query) ** 0.5, dim=0)

print(torch.load("weights.pt"))
