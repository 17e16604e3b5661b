# expect: TLE 0
def attentionWeights(query, keys):
    scores = []
    i = 0
    while i < len(keys):
        scores[:] = [sum(q * k for q, k in zip(query, keys[i]))]
    return scores
