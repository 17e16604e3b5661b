// expect: WA
// The declared result is wrong too, but types are not checked.
function attentionWeights(query: number[], keys: number[][]): string {
  const scores = keys.map((key) => key.reduce((sum, k, j) => sum + k * query[j], 0));
  const powers = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}
