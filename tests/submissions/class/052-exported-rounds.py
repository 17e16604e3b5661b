# -*- coding: utf-8 -*-
# expect: WA 0 (rounds to four decimals)
"""attention.ipynb"""

import numpy as np

def attention_weights(query, keys):
  s = np.array(keys) @ np.array(query) / np.sqrt(len(query))
  w = np.exp(s - s.max())
  w /= w.sum()
  return [round(float(x), 4) for x in w]

attention_weights([1,0,1,0], [[2,0,2,0],[0,1,0,1],[1,1,1,1]])
