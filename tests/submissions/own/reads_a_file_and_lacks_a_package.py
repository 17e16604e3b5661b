# expect: RE
# says: math domain error
import math
import plotting_kit

def log_sum_exp(x):
    return math.log(-sum(map(math.exp, x)))

print(log_sum_exp(open("data.txt").read().split()))
