// expect: AC - none
function attentionWeights(query, keys) {
  const scale = Math.sqrt(query.length);
  const scores = keys.map((key) => key.reduce((sum, k, j) => sum + k * query[j], 0) / scale);
  const top = Math.max(...scores);
  const terms = scores.map((score) => Math.exp(score - top));
  const total = terms.reduce((sum, term) => sum + term, 0);
  return terms.map((term) => term / total);
}
