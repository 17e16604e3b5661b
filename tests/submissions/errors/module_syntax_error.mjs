// expect: CE 0
// says: module_syntax_error.mjs:4
export function attentionWeights(query, keys) {
  return keys.map(() => 1;
}
