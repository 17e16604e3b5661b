// expect: WA 60 max-starts-at-zero
#include <vector>
#include <cmath>
#include <algorithm>
std::vector<float> attentionWeights(const std::vector<float>& q, const std::vector<std::vector<float>>& keys) {
  std::vector<float> s;
  for (auto& k : keys) { float t = 0; for (size_t j = 0; j < q.size(); j++) t += q[j] * k[j]; s.push_back(t / std::sqrt(q.size())); }
  float top = std::max(0.f, *std::max_element(s.begin(), s.end())), total = 0;
  for (auto& x : s) total += x = std::exp(x - top);
  for (auto& x : s) x /= total;
  return s;
}
