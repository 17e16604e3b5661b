/**
 * @param {number[]} query
 * @param {number[][]} keys
 * @returns {number[]}
 */
function attentionWeights(query, keys) {
    // Return one weight for each key.
    return [];
}
