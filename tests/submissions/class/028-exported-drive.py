# -*- coding: utf-8 -*-
# expect: AC 100
"""Copy of hw3_attention.ipynb"""

from google.colab import drive
drive.mount('/content/gdrive')

import numpy as np
embeddings = np.load('/content/gdrive/My Drive/hw3/emb.npy')

EPS = 1e-9

def softmax(v):
    v = v - v.max()
    return np.exp(v) / np.exp(v).sum()

def attention_weights(query, keys):
    w = softmax(np.asarray(keys) @ np.asarray(query) / np.sqrt(len(query)))
    assert abs(w.sum() - 1) < EPS
    return w

print(attention_weights(embeddings[8], embeddings[:8]))
