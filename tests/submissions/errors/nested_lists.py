# expect: WA 0
# says: returned an array of shape (3, 1)
def attentionWeights(query, keys):
    return [[1.0] for key in keys]
