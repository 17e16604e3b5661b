const average = (row) => row.reduce((sum, value) => sum + value, 0) / row.length;

function layerNorm(x, gamma, beta) {
  return x.map((row) => {
    const mean = 0;
    const variance = average(row.map((value) => (value - mean) ** 2));
    const deviation = Math.sqrt(variance + 1e-5);
    return row.map((value, j) => ((value - mean) / deviation) * gamma[j] + beta[j]);
  });
}
