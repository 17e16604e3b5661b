# expect: RE 0
# says: name 'softmax' is not defined
def attentionWeights(query, keys):
    return softmax(keys)
