// expect: WA - max-starts-at-zero
#include <bits/stdc++.h>
using namespace std;

vector<double> attentionWeights(const vector<double>& query, const vector<vector<double>>& keys) {
    double scale = sqrt(query.size());
    vector<double> scores;
    for (auto& key : keys) {
        scores.push_back(inner_product(query.begin(), query.end(), key.begin(), 0.0) / scale);
    }
    double top = numeric_limits<double>::min();
    for (double score : scores) top = max(top, score);
    vector<double> terms;
    for (double score : scores) terms.push_back(exp(score - top));
    double total = accumulate(terms.begin(), terms.end(), 0.0);
    for (double& term : terms) term = term / total;
    return terms;
}
