function crossEntropy(logits, labels) {
  let total = 0;
  logits.forEach((row, i) => {
    const top = Math.max(...row);
    const sum = row.reduce((sofar, logit) => sofar + Math.exp(logit - top), 0);
    total += top + Math.log(sum) - row[labels[i]];
  });
  return total;
}
