// expect: AC
function attentionWeights(query: number[], keys: number[][]): number[] {
    const scale = Math.sqrt(query.length);
    const dot = (key: number[]): number => key.reduce((sum, k, j) => sum + query[j] * k, 0);
    const scores = keys.map((key) => dot(key) / scale);

    // With the largest score moved to 0, exp cannot overflow.
    const largest = Math.max(...scores);
    const exponentials = scores.map((score) => Math.exp(score - largest));

    const total = exponentials.reduce((sum, value) => sum + value, 0);
    return exponentials.map((value) => value / total);
}
