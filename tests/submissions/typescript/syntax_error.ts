// expect: CE 0
// says: syntax_error.ts:4
function attentionWeights(query: number[], keys: number[][]): number[] {
  return keys.map((key: number[] => 1);
}
