#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace lookback {

using Weights = std::vector<double>;

// One input of the exercise. The keys lie end to end, each as long as the query.
struct Case {
    std::vector<double> query;
    std::vector<double> keys;

    std::size_t dimension() const { return query.size(); }
    std::size_t key_count() const { return query.empty() ? 0 : keys.size() / query.size(); }
    std::span<const double> key(std::size_t index) const {
        return std::span(keys).subspan(index * dimension(), dimension());
    }

    bool operator==(const Case&) const = default;
};

}  // namespace lookback
