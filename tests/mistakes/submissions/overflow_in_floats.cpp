// expect: WA - overflow
#include <bits/stdc++.h>
using namespace std;

vector<float> attentionWeights(const vector<float>& query, const vector<vector<float>>& keys) {
    float scale = sqrt(query.size());
    vector<float> scores;
    for (auto& key : keys) {
        scores.push_back(inner_product(query.begin(), query.end(), key.begin(), 0.0f) / scale);
    }
    vector<float> terms;
    for (float score : scores) terms.push_back(exp(score));
    float total = accumulate(terms.begin(), terms.end(), 0.0f);
    for (float& term : terms) term = term / total;
    return terms;
}
