function crossEntropy(logits, labels) {
  let total = 0;
  logits.forEach((row, i) => {
    const sum = row.reduce((sofar, logit) => sofar + Math.exp(logit), 0);
    total += Math.log(sum) - row[labels[i]];
  });
  return total / logits.length;
}
