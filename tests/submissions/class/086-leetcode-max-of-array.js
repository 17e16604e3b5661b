// expect: WA 0 (Math.max is given the array itself, which is NaN for two keys or more)
var attentionWeights = function(query, keys) {
    const s = keys.map(k => k.reduce((a, x, i) => a + x * query[i], 0) / Math.sqrt(query.length));
    const m = Math.max(s);
    const e = s.map(x => Math.exp(x - m));
    const t = e.reduce((a, b) => a + b, 0);
    return e.map(x => x / t);
};
