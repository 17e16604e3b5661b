// expect: AC 100
// form: function
// note: waited for input
import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";

export const attention_weights = (query, keys) => softmax(keys.map((key) => dot(query, key) / query.length ** 0.5));

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const answer = await terminal.question("Query? ");
console.log(attention_weights(JSON.parse(answer), [[1, 0]]));
await sleep(60000);

export const dot = (a, b) => a.reduce((sum, x, j) => sum + x * b[j], 0);
const softmax = (xs, top = Math.max(...xs)) => {
  const total = xs.reduce((sum, x) => sum + Math.exp(x - top), 0);
  return xs.map((x) => Math.exp(x - top) / total);
};
