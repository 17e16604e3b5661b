def log_sum_exp(*, x):
    import math
    m=max(x); return m+math.log(sum(math.exp(v-m) for v in x))

# expect: AC
