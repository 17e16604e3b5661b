const dot = (a, b) => a.reduce((sum, entry, k) => sum + entry * b[k], 0);

function causalAttention(queries, keys, values) {
  const scale = Math.sqrt(queries[0].length);
  return queries.map((query, i) => {
    const scores = keys.map((key, j) => (j >= i ? -Infinity : dot(query, key) / scale));
    const top = Math.max(...scores);
    const weights = scores.map((score) => Math.exp(score - top));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return values[0].map((_, k) => weights.reduce((sum, w, j) => sum + (w / total) * values[j][k], 0));
  });
}
