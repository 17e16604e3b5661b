# expect: RE 60 (exponentiates raw scores, which raises OverflowError)
import math
class Solution:
    def attentionWeights(self, query, keys):
        e = [math.exp(sum(a*b for a, b in zip(query, k)) / math.sqrt(len(query))) for k in keys]
        t = sum(e)
        return [x / t for x in e]
