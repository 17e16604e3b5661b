# expect: AC 100
# form: program
import sys
import torch

_, query, *keys = ([float(word) for word in line.split()] for line in sys.stdin)
query, keys = (torch.tensor(rows, dtype=torch.float64) for rows in (query, keys))
print(*torch.softmax(keys @ query / len(query) ** 0.5, dim=0).tolist())
