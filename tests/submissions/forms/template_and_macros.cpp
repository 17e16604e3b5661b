// expect: AC
#include <bits/stdc++.h>
using namespace std;

#define int long long
#define call 1

template <typename T>
vector<T> attentionWeights(const vector<T>& query, const vector<vector<T>>& keys) {
    vector<double> weights;
    for (auto& key : keys) weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(query.size()));
    double top = *max_element(weights.begin(), weights.end()), total = 0;
    for (auto& weight : weights) total += weight = exp(weight - top);
    for (auto& weight : weights) weight /= total;
    return weights;
}
