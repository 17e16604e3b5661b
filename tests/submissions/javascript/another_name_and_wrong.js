// expect: WA 0
// says: no function named
// says: attend(query, keys)
// says: total(values)
const total = values => values.reduce((a, b) => a + b);

function attend(query, keys) {
  const powers = keys.map((key) => Math.exp(total(key.map((k, j) => k * query[j])) / Math.sqrt(query.length)));
  return powers.map((power) => power / total(powers));
}
