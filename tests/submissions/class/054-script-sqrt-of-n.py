# expect: WA 0 (scales by the root of the number of keys)
import numpy as np

def attention_weights(query, keys):
    keys = np.array(keys)
    d_k = keys.shape[0]
    logits = keys @ query / np.sqrt(d_k)
    logits = logits - np.max(logits)
    return np.exp(logits) / np.sum(np.exp(logits))
