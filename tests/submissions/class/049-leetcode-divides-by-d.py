# expect: WA 0 (divides by d)
class Solution:
    def attentionWeights(self, query: List[float], keys: List[List[float]]) -> List[float]:
        d = len(query)
        s = [sum(a*b for a, b in zip(query, k)) / d for k in keys]
        m = max(s)
        e = [math.exp(x - m) for x in s]
        t = sum(e)
        return [x / t for x in e]
