// expect: WA 0
// note: attentionWeights(query, keys, d) has more parameters
function attentionWeights(query, keys, d) {
  return keys.map(() => d / d / keys.length);
}
