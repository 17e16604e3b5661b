// expect: AC 100
// form: program
const data = require("fs").readFileSync(process.env.ONLINE_JUDGE ? 0 : "input.txt", "utf8").split(/\s+/).map(Number);
const [n, d] = data;

function attentionWeights() {
  const s = new Float64Array(n);
  for (let i = 0; i < n; i++) for (let j = 0; j < d; j++) s[i] += data[2 + j] * data[2 + d + i * d + j];
  const m = Math.max(...s);
  const e = s.map((x) => Math.exp((x - m) / Math.sqrt(d)));
  const z = e.reduce((a, b) => a + b, 0);
  return e.map((x) => x / z);
}

console.log(attentionWeights().join("\n"));
