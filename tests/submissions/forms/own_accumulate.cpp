// expect: AC 100
#include <vector>
#include <cmath>
// The student's own sum; the last argument is the starting value.
double accumulate(std::vector<double>::const_iterator a, std::vector<double>::const_iterator b, double t) { while (a != b) t += *a++; return t; }
std::vector<double> attentionWeights(const std::vector<double>& query, const std::vector<std::vector<double>>& keys) {
  std::vector<double> s; double m = -1e300;
  for (auto& k : keys) { double x = 0; for (size_t i = 0; i < k.size(); i++) x += k[i]*query[i]; s.push_back(x/std::sqrt(query.size())); if (s.back() > m) m = s.back(); }
  for (auto& x : s) x = std::exp(x-m);
  double t = accumulate(s.begin(), s.end(), 0);
  for (auto& x : s) x /= t;
  return s;
}
