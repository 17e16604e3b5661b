# expect: AC
import scipy.special

log_sum_exp = scipy.special.logsumexp
