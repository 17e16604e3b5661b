# expect: AC 100
# note: the imports were supplied
def attentionWeights(query: List[float], keys: List[List[float]]) -> List[float]:
    scores = [sum(map(mul, query, key)) / sqrt(len(query)) for key in keys]
    top = reduce(max, scores, -inf)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [exp / total for exp in powers]
