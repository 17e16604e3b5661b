// expect: AC 100
const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n').map(l => l.split(' ').map(Number));
const [[n, d], q, ...K] = lines;
const s = K.map(k => k.reduce((t, x, j) => t + x * q[j], 0) / Math.sqrt(d));
const m = Math.max(...s), e = s.map(x => Math.exp(x - m)), z = e.reduce((a, b) => a + b);
console.log(e.map(x => x / z).join(' '));
