// expect: AC
// attentionWeights
module.exports = function (query, keys) {
  const scores = keys.map((key) => key.reduce((sum, k, j) => sum + k * query[j], 0) / Math.sqrt(query.length));
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((a, b) => a + b);
  const weights = powers.map((power) => power / total);
  return weights;
};
