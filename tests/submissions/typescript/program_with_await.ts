// expect: AC 100
// form: program
const readline = require("readline");

const rows: number[][] = [];
for await (const line of readline.createInterface({ input: process.stdin })) {
  rows.push((line as string).split(" ").map(Number));
}
const [[, d], query, ...keys] = rows;
const scores = keys.map((key) => key.reduce((sum, k, j) => sum + k * query[j], 0) / Math.sqrt(d));
const top = Math.max(...scores);
const total = scores.reduce((sum, score) => sum + Math.exp(score - top), 0);
for (const score of scores) console.log(Math.exp(score - top) / total);
