// expect: AC 100
#define NDEBUG
#include <bits/stdc++.h>
using namespace std;
vector<double> attentionWeights(const vector<double>& q, const vector<vector<double>>& k){
  assert(k.size() > 1);
  vector<double> s; for(auto& r:k) s.push_back(inner_product(q.begin(),q.end(),r.begin(),0.0)/sqrt((double)q.size()));
  double m=*max_element(s.begin(),s.end()),z=0; for(auto&x:s) z+=x=exp(x-m); for(auto&x:s) x/=z; return s; }
