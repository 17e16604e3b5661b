// expect: AC 100
// note: scaledAttention(q, ks)
function scaledAttention(q, ks) {
  const raw = ks.map((k) => dot(q, k) / Math.sqrt(q.length));
  const peak = Math.max.apply(null, raw);
  const exps = raw.map((r) => Math.exp(r - peak));
  return exps.map((e) => e / exps.reduce((a, b) => a + b));
}

function dot(a, b) {
  return a.reduce((sum, x, i) => sum + x * b[i], 0);
}

console.log(scaledAttention([1, 0], [[1, 0], [0, 1]]));
