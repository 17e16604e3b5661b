# expect: WA
def logsumexp(x):
    return max(x)

from scipy.special import logsumexp
print(logsumexp([1.0, 2.0]))
