// expect: AC 100
// note: Float64Array
/** @param {Float64Array} query @param {Float64Array[]} keys */
function attentionWeights(query, keys) {
  const out = new Float64Array(keys.length);
  keys.forEach((key, i) => key.subarray(0, query.length).forEach((k, j) => (out[i] += k * query[j])));
  const top = out.reduce((a, b) => Math.max(a, b));
  const powers = out.map((dot) => Math.exp((dot - top) / Math.sqrt(query.length)));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}
