// expect: JE
// says: mathjs-absent
const math = require("mathjs-absent");

function attentionWeights(query, keys) {
  return math.softmax(math.divide(math.multiply(keys, query), Math.sqrt(query.length)));
}
