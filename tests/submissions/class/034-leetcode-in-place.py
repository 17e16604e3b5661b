# expect: AC 100
from math import *

class Solution:
	def attentionWeights(self, query, keys):
		n, d = len(keys), len(query)
		if n == 1: return [1]
		for i in range(n):
			keys[i] = sum(keys[i][j] * query[j] for j in range(d)) / pow(d, 0.5)
		M = max(keys)
		for i in range(n): keys[i] = exp(keys[i] - M)
		S = sum(keys)
		for i in range(n): keys[i] /= S
		return keys

s = Solution()
print(s.attentionWeights([1,0,1,0], [[2,0,2,0],[0,1,0,1],[1,1,1,1]]))
print(s.attentionWeights([0,0], [[3,1],[-2,5]]))
