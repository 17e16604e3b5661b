function crossEntropy(logits, labels) {
  let total = 0;
  logits.forEach((row, i) => {
    const top = Math.max(...row);
    const sum = row.reduce((sofar, logit) => sofar + Math.exp(logit - top), 0);
    const p = row.map((logit) => Math.exp(logit - top) / sum);
    total += Math.log(p.reduce((sofar, one) => sofar + Math.exp(one), 0)) - p[labels[i]];
  });
  return total / logits.length;
}
