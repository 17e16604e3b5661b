// expect: AC
import process from "node:process";

function weigh(query, keys) {
  const scores = keys.map((key) => key.reduce((sum, k, j) => sum + k * query[j], 0) / Math.sqrt(query.length));
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((a, b) => a + b);
  const weights = powers.map((power) => power / total);
  return weights;
}

let text = "";
process.stdin.on("data", (part) => (text += part)).on("end", () => {
  const [, query, ...keys] = text.trim().split("\n").map((line) => line.split(" ").map(Number));
  console.log(JSON.stringify(weigh(query, keys)));
});
