// Keeps a running maximum, and rescales the sum whenever it changes.
function crossEntropy(logits, labels) {
  let loss = 0;
  logits.forEach((row, i) => {
    let top = -Infinity;
    let total = 0;
    for (const logit of row) {
      const next = Math.max(top, logit);
      total = total * Math.exp(top - next) + Math.exp(logit - next);
      top = next;
    }
    loss += (top - row[labels[i]] + Math.log(total)) / logits.length;
  });
  return loss;
}
