# expect: TLE 0
# says: while it was loading
def attentionWeights(query, keys):
    return []

while True:
    pass
