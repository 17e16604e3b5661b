import math


def log_sum_exp(x: list[float]) -> float:
    top = max(x)
    return top + math.log(math.fsum(math.exp(entry - top) for entry in x))
