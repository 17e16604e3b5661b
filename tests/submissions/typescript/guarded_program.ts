// expect: AC 100
// form: program
import * as fs from "fs";

function main(): void {
  const numbers: number[] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  let at = 0;
  const take = (count: number): number[] => numbers.slice(at, (at += count));
  const [n, d] = take(2);
  const query = take(d);
  const dots = Array.from({ length: n }, () => take(d).reduce((sum, k, j) => sum + k * query[j], 0));
  const powers = dots.map((dot) => Math.exp((dot - Math.max(...dots)) / Math.sqrt(d)));
  const total = powers.reduce((a, b) => a + b);
  console.log(powers.map((power) => (power / total).toFixed(9)).join(" "));
}

if (require.main === module) main();
