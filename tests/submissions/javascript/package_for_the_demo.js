// expect: WA 60 overflow
// note: prompt-sync-absent
// The package is missing, but it does not decide the grade.
const prompt = require("prompt-sync-absent")();

function attentionWeights(query, keys) {
  const powers = keys.map((key) => Math.exp(key.reduce((s, k, j) => s + k * query[j], 0) / Math.sqrt(query.length)));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}

for (;;) console.log(attentionWeights(JSON.parse(prompt("query: ")), [[1, 2]]));
