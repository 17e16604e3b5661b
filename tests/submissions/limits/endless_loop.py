# expect: TLE 0
# says: It was running line 5: while keys: query.reverse()
def attentionWeights(query, keys):
    print("starting", end="")
    while keys: query.reverse()
