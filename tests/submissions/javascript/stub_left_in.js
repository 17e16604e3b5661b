// expect: AC 100
// note: Attention.AttentionWeights(q, keys)
function attentionWeights(query, keys) {
  // Return one weight for each key.
  return [];
}

class Attention {
  AttentionWeights = (q, keys) => {
    const logits = keys.map((key) => this.score(q, key));
    const shift = Math.max(...logits);
    const logTotal = Math.log(logits.reduce((t, x) => t + Math.exp(x - shift), 0));
    return logits.map((x) => Math.exp(x - shift - logTotal));
  };

  score(q, key) {
    return key.reduce((t, x, j) => t + x * q[j], 0) / Math.sqrt(q.length);
  }
}
