import numpy as np


def loan_payment(principal, rate, months):
    discounts = (1 + rate / 12) ** -np.arange(1.0, months + 1, dtype=np.float32)
    return float(principal / discounts.sum())
