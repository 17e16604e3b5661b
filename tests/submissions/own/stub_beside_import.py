from scipy.special import logsumexp
def log_sum_exp(x):
    return 0.0

# expect: WA
# says: got 0
