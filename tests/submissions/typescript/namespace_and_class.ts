// expect: AC 100
namespace Homework {
  export function attention_weights(query: Float64Array, keys: Float64Array[]): Float64Array {
    const softmax = new Softmax(Math.sqrt(query.length));
    return softmax.of(Float64Array.from(keys, (key) => key.reduce((sum, k, j) => sum + k * query[j], 0)));
  }
}

class Softmax {
  constructor(private readonly temperature: number) {}

  public of(scores: Float64Array): Float64Array {
    const top = Math.max(...scores);
    const powers = scores.map((score) => Math.exp((score - top) / this.temperature));
    const total = powers.reduce((a, b) => a + b);
    return powers.map((power) => power / total);
  }
}
