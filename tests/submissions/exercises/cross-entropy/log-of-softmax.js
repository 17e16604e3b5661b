function crossEntropy(logits, labels) {
  let total = 0;
  logits.forEach((row, i) => {
    const top = Math.max(...row);
    const sum = row.reduce((sofar, logit) => sofar + Math.exp(logit - top), 0);
    total += -Math.log(Math.exp(row[labels[i]] - top) / sum);
  });
  return total / logits.length;
}
