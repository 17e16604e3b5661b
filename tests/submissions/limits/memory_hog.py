# expect: MLE 0
def attentionWeights(query, keys):
    hoard = [b"x" * (1 << 20) for _ in range(2000)]
    return [len(hoard)]
