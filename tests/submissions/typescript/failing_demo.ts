// expect: AC 100
// note: failing_demo.ts:15
interface Scored {
  index: number;
  score: number;
}

class Solution {
  attentionWeights(query: number[], keys: number[][]): number[] {
    return normalise(keys.map((key, index) => ({ index, score: key.reduce((s, k, j) => s + k * query[j], 0) / Math.sqrt(query.length) })));
  }
}

// This is for the browser.
document.querySelector<HTMLElement>("#out")!.textContent = String(new Solution().attentionWeights([1], [[1]]));

const normalise = (items: Scored[]): number[] => {
  const top = Math.max(...items.map(({ score }) => score));
  const total = items.reduce((sum, { score }) => sum + Math.exp(score - top), 0);
  return items.map(({ score }) => Math.exp(score - top) / total);
};
