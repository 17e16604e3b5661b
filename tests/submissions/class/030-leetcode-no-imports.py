# expect: AC 100
class Solution:
    def attentionWeights(self, query: List[float], keys: List[List[float]]) -> List[float]:
        d = len(query)
        scores = [sum(q * k for q, k in zip(query, key)) / math.sqrt(d) for key in keys]
        mx = max(scores)
        res = [math.exp(s - mx) for s in scores]
        tot = sum(res)
        return [r / tot for r in res]