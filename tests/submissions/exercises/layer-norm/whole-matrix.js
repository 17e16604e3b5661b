const average = (row) => row.reduce((sum, value) => sum + value, 0) / row.length;

function layerNorm(x, gamma, beta) {
  const mean = average(x.flat());
  const variance = average(x.flat().map((value) => (value - mean) ** 2));
  return x.map((row) => {
    const deviation = Math.sqrt(variance + 1e-5);
    return row.map((value, j) => ((value - mean) / deviation) * gamma[j] + beta[j]);
  });
}
