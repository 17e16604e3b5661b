#pragma once

#include <vector>

#include "solution/case.hpp"

namespace lookback {

// The softmax of the scores (query · key) / sqrt(d): one weight per key, in O(n·d).
// Within the exercise's limits each weight is within 1e-12 of exact. Past them it is about as
// exact as plain doubles.
Weights attentionWeights(const Case& input);
Weights weights_of(CaseView input);

// Throws std::invalid_argument if the query is empty or a key is not as long as the query.
Weights attentionWeights(const std::vector<double>& query,
                         const std::vector<std::vector<double>>& keys);

}  // namespace lookback
