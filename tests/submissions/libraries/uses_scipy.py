# expect: AC 100
# form: function
import numpy as np
from scipy.special import softmax
def attentionWeights(query, keys):
    return softmax(np.array(keys) @ np.array(query) / np.sqrt(len(query)))
