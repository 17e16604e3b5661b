// expect: WA - sum-epsilon
#include <bits/stdc++.h>
using namespace std;

vector<double> attentionWeights(const vector<double>& query, const vector<vector<double>>& keys) {
    double scale = sqrt(query.size());
    vector<double> scores;
    for (auto& key : keys) {
        scores.push_back(inner_product(query.begin(), query.end(), key.begin(), 0.0) / scale);
    }
    double top = *max_element(scores.begin(), scores.end());
    vector<double> terms;
    for (double score : scores) terms.push_back(exp(score - top));
    double total = accumulate(terms.begin(), terms.end(), 0.0);
    for (double& term : terms) term = term / (total + 1e-5);
    return terms;
}
