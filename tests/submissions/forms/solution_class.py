# expect: AC
import math
from typing import List

class Solution:
    def attentionWeights(self, query: List[float], keys: List[List[float]]) -> List[float]:
        scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]
        top = max(scores)
        powers = [math.exp(score - top) for score in scores]
        total = sum(powers)
        weights = [power / total for power in powers]
        return weights
