// expect: AC 100
#include <vector>
#include <cmath>
#include <algorithm>
std::vector<double> attentionWeights(const std::vector<double>& q, const std::vector<std::vector<double>>& keys) {
  std::vector<double> s;
  for (auto& k : keys) { double t = 0; for (size_t j = 0; j < q.size(); j++) t += q[j] * k[j]; s.push_back(t / std::sqrt(q.size())); }
  double top = *std::max_element(s.begin(), s.end()), total = 0;
  for (auto& x : s) total += x = std::exp(x - top);
  for (auto& x : s) x /= total;
  return s;
}
