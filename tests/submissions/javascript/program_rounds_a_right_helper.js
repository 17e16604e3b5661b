// expect: WA
// form: program
const [, q, ...ks] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
function solve(q, ks) {
  const s = ks.map((k) => k.reduce((t, x, j) => t + x * q[j], 0) / Math.sqrt(q.length));
  const e = s.map((x) => Math.exp(x - Math.max(...s)));
  return e.map((x) => x / e.reduce((a, b) => a + b));
}
if (q) console.log(solve(q, ks).map((w) => w.toFixed(2)).join(" "));
