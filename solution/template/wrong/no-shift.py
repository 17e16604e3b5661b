import math


def log_sum_exp(x: list[float]) -> float:
    return math.log(sum(math.exp(entry) for entry in x))
