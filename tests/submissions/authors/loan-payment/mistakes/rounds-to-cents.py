import math


def loan_payment(principal, rate, months):
    r = rate / 12
    if r == 0:
        return round(principal / months, 2)
    return round(principal * r / -math.expm1(-months * math.log1p(r)), 2)
