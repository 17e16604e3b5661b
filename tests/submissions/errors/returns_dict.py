# expect: WA 0
# says: returned a dict
def attentionWeights(query, keys):
    return {i: 1.0 for i in range(len(keys))}
