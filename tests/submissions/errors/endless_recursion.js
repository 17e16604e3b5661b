// expect: RE 0
// says: Maximum call stack
function attentionWeights(query, keys) {
  return [...attentionWeights(query, keys)];
}
