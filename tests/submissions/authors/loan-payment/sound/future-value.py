def loan_payment(principal, rate, months):
    owed, paid = principal, 0.0
    for _ in range(months):
        owed *= 1 + rate / 12
        paid = paid * (1 + rate / 12) + 1
    return owed / paid
