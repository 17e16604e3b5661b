// expect: RE 0
// says: error_names_memory.js:4
function attentionWeights(query, keys) {
  throw new Error("heap out of memory: Cannot find module 'mathjs'");
}
