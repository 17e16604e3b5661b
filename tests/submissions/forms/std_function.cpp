// expect: AC 100
#include <bits/stdc++.h>
using namespace std;
using Vec = vector<double>; using Mat = vector<Vec>;
function<Vec(Vec, Mat)> attentionWeights = [](Vec q, Mat k) {
  Vec s; for (auto& r : k) s.push_back(inner_product(q.begin(), q.end(), r.begin(), 0.0) / sqrt(q.size()));
  double m = *max_element(s.begin(), s.end()), t = 0; for (auto& x : s) t += x = exp(x - m); for (auto& x : s) x /= t; return s; };
