# expect: WA 0
# says: returned None
def attentionWeights(query, keys):
    print([1 / len(keys)] * len(keys))
