// expect: AC
#include <span>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>
using namespace std;

vector<double> attentionWeights(span<const double> query, span<const vector<double>> keys) {
    vector<double> weights;
    for (auto& key : keys) weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(query.size()));
    double top = ranges::max(weights), total = 0;
    for (auto& weight : weights) total += weight = exp(weight - top);
    for (auto& weight : weights) weight /= total;
    return weights;
}
