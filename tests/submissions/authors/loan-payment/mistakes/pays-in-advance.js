function loanPayment(principal, rate, months) {
  let discount = 1, worth = 0;
  for (let month = 1; month <= months; month++) {
    worth += discount;
    discount /= 1 + rate / 12;
  }
  return principal / worth;
}
