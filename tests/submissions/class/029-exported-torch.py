# -*- coding: utf-8 -*-
# expect: WA 50
"""attention_pytorch.ipynb"""

import numpy as np
import torch

def attention_weights(query, keys):
    q = torch.from_numpy(np.array(query, dtype=np.float64)).unsqueeze(0).unsqueeze(0)
    k = torch.from_numpy(np.array(keys, dtype=np.float64)).unsqueeze(0)
    attn = torch.bmm(q, k.transpose(1, 2)) / np.sqrt(k.shape[-1])
    attn = torch.nn.functional.softmax(attn, dim=2)
    return attn.squeeze()

attention_weights([1., 0, 1, 0], [[2, 0, 2, 0], [0, 1, 0, 1], [1, 1, 1, 1]])
