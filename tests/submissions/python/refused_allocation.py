# expect: MLE 0
def attentionWeights(query, keys):
    return [0.0] * 10**13
