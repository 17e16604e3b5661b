# expect: AC 100
from __future__ import annotations
import math
import operator


class Solution:
    @staticmethod
    def _softmax(xs: list[float]) -> list[float]:
        hi = max(xs)
        log_z = hi + math.log(sum(math.exp(x - hi) for x in xs))
        return [math.exp(x - log_z) for x in xs]

    @staticmethod
    def attentionWeights(query: list[float], keys: list[list[float]]) -> list[float]:
        scale = 1 / math.sqrt(len(query))
        return Solution._softmax([scale * sum(map(operator.mul, query, k)) for k in keys])
