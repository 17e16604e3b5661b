// expect: AC 100
import chalk from "chalk-absent";

export default function (q, K) {
  let s = K.map((k) => k.reduce((t, x, j) => t + x * q[j], 0) / Math.sqrt(q.length));
  const m = Math.max(...s);
  s = s.map((x) => Math.exp(x - m));
  const z = s.reduce((a, b) => a + b);
  return s.map((x) => x / z);
}

console.log(chalk.green("ready"));
