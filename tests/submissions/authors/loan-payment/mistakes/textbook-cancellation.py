def loan_payment(principal, rate, months):
    r = rate / 12
    if r == 0:
        return principal / months
    return principal * r / (1 - (1 + r) ** -months)
