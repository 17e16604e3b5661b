# expect: RE 0
# says: No module named 'numpy.linalgebra'
from numpy.linalgebra import dot

def attentionWeights(query, keys):
    return [dot(query, key) for key in keys]
