function crossEntropy(logits, labels) {
  let total = 0;
  logits.forEach((row, i) => {
    const column = logits.map((other) => other[labels[i]]);
    const top = Math.max(...column);
    const sum = column.reduce((sofar, logit) => sofar + Math.exp(logit - top), 0);
    total += top + Math.log(sum) - row[labels[i]];
  });
  return total / logits.length;
}
