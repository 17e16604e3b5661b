// expect: AC 100
/**
 * @param {number[]} query
 * @param {number[][]} keys
 * @return {number[]}
 */
var attentionWeights = function(query, keys) {
    scores = []
    for (i = 0; i < keys.length; i++) {
        let s = 0
        for (j in query) s += query[j] * keys[i][j]
        scores.push(s / Math.sqrt(query.length))
    }
    let mx = Math.max.apply(null, scores)
    let e = scores.map(s => Math.exp(s - mx))
    let sum = e.reduce((a, b) => a + b)
    console.log(sum)
    return e.map(x => x / sum)
};
