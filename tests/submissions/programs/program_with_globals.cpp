// expect: AC 100
// note: run as a program
#include <vector>
#include <cmath>
#include <cstdio>
#include <algorithm>
using namespace std;
int n, d;
vector<double> attentionWeights(vector<double>& query, vector<vector<double>>& keys) {
  vector<double> s; double m = -1e300, t = 0;
  for (auto& k : keys) { double x = 0; for (size_t i = 0; i < k.size(); i++) x += k[i]*query[i]; s.push_back(x/sqrt((double)d)); m = max(m, s.back()); }
  for (auto& x : s) t += x = exp(x-m);
  for (auto& x : s) x /= t;
  return s;
}
int main() { scanf("%d %d", &n, &d); vector<double> q(d); vector<vector<double>> k(n, q);
  for (auto& x : q) scanf("%lf", &x); for (auto& r : k) for (auto& x : r) scanf("%lf", &x);
  for (double w : attentionWeights(q, k)) printf("%.9f ", w); }
