// expect: WA 60 (subtracts the smallest score, so a wide spread overflows)
function attentionWeights(query: number[], keys: number[][]): number[] {
    const s = keys.map(k => k.reduce((a, x, i) => a + x * query[i], 0) / Math.sqrt(query.length));
    const base = Math.min(...s);
    const e = s.map(x => Math.exp(x - base));
    const total = e.reduce((a, b) => a + b, 0);
    return e.map(x => x / total);
};
