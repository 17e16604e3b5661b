// expect: WA - divided-by-d
#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

std::vector<double> attentionWeights(const std::vector<double>& query,
                                     const std::vector<std::vector<double>>& keys) {
    const double scale = query.size();
    std::vector<double> weights;
    for (const auto& key : keys) {
        weights.push_back(std::inner_product(query.begin(), query.end(), key.begin(), 0.0) / scale);
    }
    const double largest = *std::max_element(weights.begin(), weights.end());
    double total = 0;
    for (double& weight : weights) {
        weight = std::exp(weight - largest);
        total += weight;
    }
    for (double& weight : weights) {
        weight /= total;
    }
    return weights;
}
