# expect: AC 100
# Decimal has a huge exponent range so I don't need the max trick
from decimal import Decimal, getcontext, MAX_EMAX, MIN_EMIN
getcontext().prec = 30
getcontext().Emax = MAX_EMAX
getcontext().Emin = MIN_EMIN

def attentionWeights(query, keys):
    root = Decimal(len(query)).sqrt()
    e = [(Decimal(sum(a * b for a, b in zip(query, k))) / root).exp() for k in keys]
    total = sum(e)
    return [x / total for x in e]
