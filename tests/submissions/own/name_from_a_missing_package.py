# expect: JE
# says: course_kit is not installed
from course_kit import *

def log_sum_exp(x):
    exps = exp(x)
    return log(sum(exps))
