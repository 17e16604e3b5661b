#pragma once

#include <optional>
#include <set>
#include <vector>

#include "solution/signature.hpp"

namespace lookback {

// What a search has tried, which is all that its finding nothing says.
struct Coverage {
    std::vector<std::set<std::size_t>> sizes;  // the values of each of the signature's sizes
    // For each argument of floats, the range of its scale: its largest finite entry's magnitude in
    // a case. Cases in which that is 0 do not count.
    std::vector<std::optional<Range>> scales;
    double worst_error = 0;  // as a share of what was allowed

    Coverage() = default;
    explicit Coverage(const Signature& signature)
        : sizes(signature.sizes.size()), scales(signature.arguments.size()) {}

    void add(const Signature& signature, const Input& input, double error);
    void add(const Coverage& other);
};

}  // namespace lookback
