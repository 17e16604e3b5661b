# expect: RE 0
# says: "raises.py", line 5
# says: IndexError
def attentionWeights(query, keys):
    return [keys[len(keys)]]
