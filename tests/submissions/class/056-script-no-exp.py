# expect: WA 0 (divides the scores by their sum, with no exponential)
def attentionWeights(query, keys):
    d = len(query)
    scores = [sum(q*k for q,k in zip(query,key)) / d**0.5 for key in keys]
    total = sum(scores)
    if total == 0:
        return [1/len(keys)] * len(keys)
    return [s/total for s in scores]
