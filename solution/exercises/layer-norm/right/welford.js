// Welford's method: one pass, with a running mean.
function layerNorm(x, gamma, beta) {
  return x.map((row) => {
    let mean = 0;
    let squares = 0;
    row.forEach((value, j) => {
      const step = value - mean;
      mean += step / (j + 1);
      squares += step * (value - mean);
    });
    const scale = 1 / Math.sqrt(squares / row.length + 1e-5);
    return row.map((value, j) => (value - mean) * scale * gamma[j] + beta[j]);
  });
}
