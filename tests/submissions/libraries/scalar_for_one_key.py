# expect: WA
# says: returned a number, not a list
import numpy as np
def attentionWeights(query, keys):
    q = np.array(query); K = np.array(keys)
    s = K @ q / np.sqrt(len(q))
    e = np.exp(s - s.max())
    return (e / e.sum()).squeeze()
