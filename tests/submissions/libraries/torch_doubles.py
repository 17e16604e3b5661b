# expect: AC 100
# form: function
import torch
def attentionWeights(query, keys):
    q, K = torch.tensor(query, dtype=torch.float64), torch.tensor(keys, dtype=torch.float64)
    return torch.softmax(K @ q / len(q) ** 0.5, 0).tolist()
