import math


def loan_payment(principal, rate, months):
    r = rate / 100 / 12
    if r == 0:
        return principal / months
    return principal * r / -math.expm1(-months * math.log1p(r))
