// expect: AC 100
// form: function
// note: failing_demo.js:9
// note: ReferenceError
function attentionWeights(query, keys) {
  const s = keys.map(k => k.reduce((a, x, i) => a + x*query[i], 0)/Math.sqrt(query.length));
  return softmax(s);
}
console.log(attentionWeights([1,0],[[1,0],[0,1]])); // failing demo
const softmax = s => { const m = Math.max(...s), e = s.map(x => Math.exp(x-m)), t = e.reduce((a,b)=>a+b); return e.map(x=>x/t); };
