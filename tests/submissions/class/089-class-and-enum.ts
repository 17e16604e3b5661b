// expect: AC 100
type Vector = readonly number[];
interface Scorer { score(key: Vector): number }
enum Scaling { None, RootOfDimension }

class DotScorer implements Scorer {
  constructor(private readonly query: Vector, private scaling = Scaling.RootOfDimension) {}
  score(key: Vector): number {
    const dot = key.reduce<number>((t, x, i) => t + x * this.query[i]!, 0);
    return this.scaling === Scaling.None ? dot : dot / Math.sqrt(key.length);
  }
}

export const attentionWeights = (query: Vector, keys: Vector[]): number[] => {
  const scorer: Scorer = new DotScorer(query);
  const scores = keys.map((k) => scorer.score(k));
  const top = Math.max(...scores);
  const z = scores.reduce((t, s) => t + Math.exp(s - top), 0);
  return scores.map((s) => Math.exp(s - top) / z) as number[];
};
