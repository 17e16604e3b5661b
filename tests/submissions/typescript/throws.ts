// expect: RE 0
// says: throws.ts:12
// says: TypeError
interface Unused {
  first: number;
  second: number;
}

type Matrix = number[][];

function attentionWeights(query: number[], keys: Matrix): number[] {
  return keys[keys.length].map(Number);
}
