// expect: WA 0
// says: returned undefined
function attentionWeights(query, keys) {
  keys.map(() => 1);
}
