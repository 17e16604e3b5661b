import functools
import math


def log_sum_exp(x: list[float]) -> float:
    return functools.reduce(lambda a, b: max(a, b) + math.log1p(math.exp(-abs(a - b))), x)
