// expect: AC 100
function attentionWeights(query, keys) {
  const w = new Float64Array(keys.length);
  keys.forEach((key, i) => { for (const [j, x] of key.entries()) w[i] += x * query[j]; });
  const top = Math.max(...w);
  let total = 0;
  for (let i = 0; i < w.length; i++) total += w[i] = Math.exp((w[i] - top) / Math.sqrt(query.length));
  return w.map(x => x / total);
}

const demo = attentionWeights([1,0,1,0], [[2,0,2,0],[0,1,0,1],[1,1,1,1]]);
console.table(demo);
document.getElementById('out').textContent = demo.join(', ');
