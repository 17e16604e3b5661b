// expect: WA 60 overflow
const attentionWeights = (query, keys) => {
    const dot = (key) => key.reduce((sum, k, j) => sum + query[j] * k, 0);
    const exponentials = keys.map((key) => Math.exp(dot(key) / Math.sqrt(query.length)));
    const total = exponentials.reduce((sum, value) => sum + value, 0);
    return exponentials.map((value) => value / total);
};
