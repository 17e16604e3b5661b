# -*- coding: utf-8 -*-
# expect: WA 60 (clips the scores to 500 in place of subtracting the maximum)
"""Untitled2.ipynb"""

import numpy as np

def attentionWeights(query, keys):
  scores = np.dot(keys, query) / np.sqrt(len(query))
  scores = np.clip(scores, -500, 500)  # fixes the RuntimeWarning
  return np.exp(scores) / np.sum(np.exp(scores))

print(attentionWeights([30,40], [[30,40],[40,30]]))
