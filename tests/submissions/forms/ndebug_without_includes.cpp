// expect: AC 100
// note: common standard headers
#define NDEBUG
vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {
    assert(keys.size() > 1);
    vector<double> weights;
    for (auto& key : keys) {
        weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(key.size()));
    }
    double top = *max_element(weights.begin(), weights.end()), total = 0;
    for (double& weight : weights) total += weight = exp(weight - top);
    for (double& weight : weights) weight /= total;
    return weights;
}
