// expect: WA 0 (reduce has no initial value, so the first entry of a key is not multiplied)
function attentionWeights(query, keys) {
  const s = keys.map(k => k.reduce((a, x, i) => a + x * query[i]) / Math.sqrt(query.length))
  const m = Math.max(...s)
  const e = s.map(x => Math.exp(x - m))
  const t = e.reduce((a, b) => a + b)
  return e.map(x => x / t)
}
module.exports = { attentionWeights }
