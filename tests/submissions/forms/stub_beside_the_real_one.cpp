// expect: AC 100
// note: hw::Layer::AttentionWeights
#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>
using namespace std;

vector<double> attentionWeights(const vector<double>& query, const vector<vector<double>>& keys) {
    return {};  // TODO
}

#if 0
vector<double> attention_weights(const vector<double>& query, const vector<vector<double>>& keys);
#endif

namespace hw {
struct Layer {
    Layer() = delete;
    static vector<double> AttentionWeights(const vector<double>& query, const vector<vector<double>>& keys) {
        vector<double> weights;
        for (auto& key : keys) weights.push_back(inner_product(key.begin(), key.end(), query.begin(), 0.0) / sqrt(query.size()));
        double top = *max_element(weights.begin(), weights.end()), total = 0;
        for (auto& weight : weights) total += weight = exp(weight - top);
        for (auto& weight : weights) weight /= total;
        return weights;
    }
};
}
