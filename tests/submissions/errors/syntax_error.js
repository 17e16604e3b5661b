// expect: CE 0
// says: syntax_error.js:4
function attentionWeights(query, keys) {
  return keys.map(() => 1;
}
