// expect: RE 0
// says: ./vectors
function attentionWeights(query, keys) {
  return keys.map((key) => require("./vectors").dot(query, key));
}
