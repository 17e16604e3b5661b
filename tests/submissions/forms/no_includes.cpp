// expect: AC 100
// note: `using namespace std;` were put before it
class Solution {
public:
    vector<double> attentionWeights(const vector<double>& query, const vector<vector<double>>& keys) {
        vector<double> weights;
        for (auto& key : keys) weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(query.size()));
        double top = *max_element(weights.begin(), weights.end()), total = 0;
        for (auto& weight : weights) total += weight = exp(weight - top);
        for (auto& weight : weights) weight /= total;
        return weights;
    }
};
