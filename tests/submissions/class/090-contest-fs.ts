// expect: AC 100
import * as fs from "fs";

function main(input: string): void {
  const t: number[] = input.split(/\s+/).filter(Boolean).map(Number);
  let p = 0;
  const n = t[p++], d = t[p++];
  const q = t.slice(p, (p += d));
  const s = Array.from({ length: n }, () => q.reduce((a, x) => a + x * t[p++], 0) / Math.sqrt(d));
  const m = Math.max(...s);
  const z = s.reduce((a, x) => a + Math.exp(x - m), 0);
  console.log(s.map((x) => Math.exp(x - m) / z).join("\n"));
}
main(fs.readFileSync(0, "utf8"));
