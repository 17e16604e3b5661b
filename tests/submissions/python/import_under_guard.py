# expect: RE 0
# says: NameError
# says: is not run when the file is loaded
def attentionWeights(query, keys):
    s = [sum(a * b for a, b in zip(query, k)) / math.sqrt(len(query)) for k in keys]
    top = max(s)
    e = [math.exp(x - top) for x in s]
    total = sum(e)
    return [x / total for x in e]
if __name__ == "__main__":
    import math
    print(attentionWeights([1], [[1]]))
