// expect: MLE 0
function attentionWeights(query, keys) {
  return Array.from({ length: 250 }, () => new Array(1e6).fill(0.5));
}
