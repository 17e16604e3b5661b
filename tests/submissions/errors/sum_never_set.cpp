// expect: WA
// says: may be used uninitialized
#include <cmath>
#include <vector>
using Row = std::vector<double>;
Row normalise(Row s) {
  Row w;
  double total;
  for (double x : s) total += std::exp(x);
  for (double x : s) w.push_back(std::exp(x) / total);
  return w;
}
Row attentionWeights(const Row& q, const std::vector<Row>& keys) {
  Row s;
  for (auto& k : keys) { double t = 0; for (size_t j = 0; j < q.size(); j++) t += q[j] * k[j]; s.push_back(t / std::sqrt(q.size())); }
  return normalise(s);
}
