# expect: WA 0 divided-by-d
# note: the imports were supplied
# Its own sqrt is the one that counts.
def sqrt(size):
    return size

def attentionWeights(query, keys):
    scores = [sum(map(mul, query, key)) / sqrt(len(query)) for key in keys]
    top = reduce(max, scores, -inf)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [exp / total for exp in powers]
