// expect: AC 100
function attentionWeights(query: number[], keys: number[][]): number[] {
    const n: number = keys.length, d: number = query.length;
    const res: number[] = new Array<number>(n).fill(0);
    for (let i = 0; i < n; i++) for (let j = 0; j < d; j++) res[i] += query[j] * keys[i][j];
    const mx = Math.max(...res);
    const e = res.map(x => Math.exp((x - mx) / Math.sqrt(d)));
    const sum = e.reduce((a, b) => a + b, 0);
    return e.map(x => x / sum);
};
