# expect: AC
import math

def log_sum_exp(x):
    return math.log(sum(map(math.exp, x)))

log_sum_exp = log_sum_exp([1.0, 2.0])
