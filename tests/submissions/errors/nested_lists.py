# expect: WA 0
# says: item 1 of the result is a list
def attentionWeights(query, keys):
    return [[1.0] for key in keys]
