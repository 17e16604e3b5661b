# expect: JE
# says: compiler_kit is not installed
import math
import compiler_kit

def log_sum_exp(x):
    return max(x)

@compiler_kit.jit
def log_sum_exp(x):
    return math.log(sum(map(math.exp, x)))
