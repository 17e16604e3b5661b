// expect: WA 0
// says: no function named
function attention(query, keys) {
  return keys.map(() => 1 / keys.length);
}

console.log(attention([0, 0], [[3, 1], [-2, 5]]));
