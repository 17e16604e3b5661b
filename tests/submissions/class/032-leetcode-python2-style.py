# expect: AC 100
import math
class Solution(object):
    def dot(self, a, b):
        t = 0.0
        for i in range(len(a)):
            t += a[i]*b[i]
        return t

    def attentionWeights(self, query, keys):
        """
        :type query: List[float]
        :type keys: List[List[float]]
        :rtype: List[float]
        """
        self.scores = []
        for k in keys:
            self.scores.append(self.dot(query, k)/math.sqrt(len(query)))
        m = max(self.scores)
        e = map(lambda s: math.e**(s-m), self.scores)
        e = list(e)
        t = sum(e)
        return [x/t for x in e]
