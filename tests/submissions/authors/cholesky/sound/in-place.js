function cholesky(a) {
  const n = a.length;
  for (let k = 0; k < n; k++) {
    a[k][k] = Math.sqrt(a[k][k]);
    for (let i = k + 1; i < n; i++) {
      a[i][k] /= a[k][k];
      for (let j = k + 1; j <= i; j++) a[i][j] -= a[i][k] * a[j][k];
    }
    a[k].fill(0, k + 1);
  }
  return a;
}
