// Stores no scores: the sums are rescaled whenever the running maximum changes.
function causalAttention(queries, keys, values) {
  return queries.map((query, i) => {
    let top = -Infinity;
    let total = 0;
    let output = values[0].map(() => 0);
    for (let j = 0; j <= i; j++) {
      const dot = query.reduce((sum, entry, k) => sum + entry * keys[j][k], 0);
      const score = dot / Math.sqrt(query.length);
      const next = Math.max(top, score);
      const kept = Math.exp(top - next);
      const weight = Math.exp(score - next);
      total = total * kept + weight;
      output = output.map((entry, k) => entry * kept + weight * values[j][k]);
      top = next;
    }
    return output.map((entry) => entry / total);
  });
}
