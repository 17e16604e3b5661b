function crossEntropy(logits, labels) {
  const top = Math.max(...logits.map((row) => Math.max(...row)));
  let total = 0;
  logits.forEach((row, i) => {
    const sum = row.reduce((sofar, logit) => sofar + Math.exp(logit - top), 0);
    total += top + Math.log(sum) - row[labels[i]];
  });
  return total / logits.length;
}
