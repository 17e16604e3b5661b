const average = (row) => row.reduce((sum, value) => sum + value, 0) / row.length;

function layerNorm(x, gamma, beta) {
  const means = gamma.map((_, j) => average(x.map((row) => row[j])));
  const deviations = means.map((mean, j) => Math.sqrt(average(x.map((row) => (row[j] - mean) ** 2)) + 1e-5));
  return x.map((row) => row.map((value, j) => (gamma[j] * (value - means[j])) / deviations[j] + beta[j]));
}
