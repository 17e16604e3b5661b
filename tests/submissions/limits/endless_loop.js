// expect: TLE 0
// says: of CPU
function attentionWeights(query, keys) {
  for (;;);
}
