// expect: WA - overflow
#include <bits/stdc++.h>
using namespace std;

vector<double> attentionWeights(const vector<double>& query, const vector<vector<double>>& keys) {
    double scale = sqrt(query.size());
    vector<double> scores;
    for (auto& key : keys) {
        scores.push_back(inner_product(query.begin(), query.end(), key.begin(), 0.0) / scale);
    }
    vector<long double> terms;
    for (double score : scores) terms.push_back(expl(score));
    long double total = accumulate(terms.begin(), terms.end(), 0.0L);
    for (auto& term : terms) term = term / total;
    return {terms.begin(), terms.end()};
}
