# expect: WA
# says: is a library's function
from scipy.special import logsumexp

def mine(x):
    return max(x)
