# expect: RE 60 (the maximum starts at 0, so very negative scores all underflow)
import math
class Solution:
    def attentionWeights(self, query, keys):
        mx = 0
        arr = []
        for k in keys:
            cur = 0
            for i, x in enumerate(k):
                cur += x * query[i]
            cur /= math.sqrt(len(k))
            mx = max(mx, cur)
            arr.append(cur)
        den = sum(math.exp(a - mx) for a in arr)
        return [math.exp(a - mx) / den for a in arr]
