function loanPayment(principal, rate, months) {
  const r = rate / 12;
  if (r === 0) return principal / months;
  return principal * (r + r / Math.expm1(months * Math.log1p(r)));
}
