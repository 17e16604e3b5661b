// expect: AC
#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>
using namespace std;

int cout = 0, set = 0, write = 0;

vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    cout += set + write;
    vector<double> weights;
    for (auto& key : keys) weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(query.size()));
    double top = *max_element(weights.begin(), weights.end()), total = 0;
    for (auto& weight : weights) total += weight = exp(weight - top);
    for (auto& weight : weights) weight /= total;
    return weights;
}
