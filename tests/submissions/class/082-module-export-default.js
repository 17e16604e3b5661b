// expect: AC 100
import assert from 'node:assert';

const dot = (a, b) => a.reduce((acc, x, i) => acc + x * b[i], 0);

export const softmax = (xs) => {
  const top = Math.max(...xs);
  const exps = xs.map((x) => Math.exp(x - top));
  const z = exps.reduce((a, b) => a + b, 0);
  return exps.map((e) => e / z);
};

export default function attentionWeights(query, keys) {
  return softmax(keys.map((k) => dot(query, k) / query.length ** 0.5));
}

assert.deepStrictEqual(attentionWeights([0, 0], [[3, 1], [-2, 5]]), [0.5, 0.5]);
