# expect: AC
import functools
import math

def log_sum_exp(x, base=1):
    return math.log(sum(map(math.exp, x)), base)

log_sum_exp = functools.partial(log_sum_exp, base=math.e)
