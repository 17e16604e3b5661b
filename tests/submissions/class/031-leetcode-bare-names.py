# expect: AC 100
class Solution:
    def attentionWeights(self, query: List[float], keys: List[List[float]]) -> List[float]:
        # O(n*d) time, O(n) space
        best, ans = -inf, []
        for k in keys:
            ans.append(reduce(lambda acc, p: acc + p[0] * p[1], zip(query, k), 0) / sqrt(len(k)))
            best = max(best, ans[-1])
        z = sum(ans := [exp(a - best) for a in ans])
        return [a / z for a in ans]
        
