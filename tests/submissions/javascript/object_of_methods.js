// expect: AC 100
const homework = {
  dot: (a, b) => a.map((x, j) => x * b[j]).reduce((x, y) => x + y),
  *attentionweights(query, keys) {
    const scores = keys.map((key) => this.dot(query, key) / Math.sqrt(query.length));
    const best = Math.max(...scores);
    const total = scores.reduce((t, s) => t + Math.exp(s - best), 0);
    for (const score of scores) yield Math.exp(score - best) / total;
  },
};
