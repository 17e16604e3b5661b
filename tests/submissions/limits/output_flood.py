# expect: OLE 0
def attentionWeights(query, keys):
    for _ in range(100_000):
        print("x" * 1000)
