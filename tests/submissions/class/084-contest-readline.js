// expect: AC 100
'use strict';
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, terminal: false });
const rows = [];
rl.on('line', (line) => rows.push(line.trim().split(/\s+/).map(parseFloat)));
rl.on('close', () => {
  const [n, d] = rows[0];
  const sc = new Float64Array(n);
  for (let i = 0; i < n; i++) for (let j = 0; j < d; j++) sc[i] += rows[1][j] * rows[i + 2][j] / Math.sqrt(d);
  const best = sc.reduce((a, b) => (a > b ? a : b));
  let z = 0;
  sc.forEach((x) => { z += Math.exp(x - best); });
  sc.forEach((x) => console.log((Math.exp(x - best) / z).toFixed(9)));
  process.exit(0);
});
