// expect: RE 0
// says: constant_stays_constant.js:6
const total = 0;
function attentionWeights(query, keys) {
  const powers = keys.map(() => 1);
  for (const power of powers) total += power;
  return powers.map((power) => power / total);
}
console.log(attentionWeights([0], [[1]]));
