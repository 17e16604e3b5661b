// expect: AC
// On the largest cases it nests far deeper than Node's own stack allows.
const [n, d, ...entries] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const dots = new Array(n).fill(0);
function addFrom(index) {
  if (index === n * d) return;
  dots[Math.floor(index / d)] += entries[index % d] * entries[d + index];
  addFrom(index + 1);
}
try {
  addFrom(0);
  const top = Math.max(...dots);
  const powers = dots.map((dot) => Math.exp((dot - top) / Math.sqrt(d)));
  const total = powers.reduce((a, b) => a + b);
  console.log(powers.map((power) => power / total).join(" "));
} catch (error) {
  console.error(error.message);
}
