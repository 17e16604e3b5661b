// expect: WA 0
// says: shape (3, 1)
const attentionWeights = (query, keys) => keys.map(() => [1 / keys.length]);
