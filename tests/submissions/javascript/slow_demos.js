// expect: AC 100
// note: too long
// printed: timing
'use strict'
Array.prototype.sum = function () { return this.reduce((a, b) => a + b, 0) }
const attentionWeights = (query, keys) => {
  const scores = keys.map(key => key.map((k, j) => k * query[j]).sum() * scales[query.length])
  const top = Math.max(...scores)
  const total = scores.map(s => Math.exp(s - top)).sum()
  return scores.map(s => Math.exp(s - top) / total)
}

console.log('timing')
let runs = 0
while (true) runs += attentionWeights([1, 2], [[3, 4]]).length
const fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2)
const { length } = String(fib(90))

const scales = []
for (let d = 1; d <= 256; d++) scales[d] = 1 / Math.sqrt(d)
