# expect: WA
from scipy.special import logsumexp

def logsumexp(x):
    return 0.0
