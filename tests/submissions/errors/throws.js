// expect: RE 0
// says: throws.js:5
// says: TypeError
function attentionWeights(query, keys) {
  return keys[keys.length].map(Number);
}
