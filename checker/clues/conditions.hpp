// The things about a case that a failure could depend on.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checker/clues/observation.hpp"

namespace lookback {

struct Condition {
    std::string words;  // follow "when"
    std::function<bool(const Input&)> holds;
    // Nearly any mistake is right on the smallest cases, so saying so says little.
    bool is_commonplace = false;
};

// Conditions that hold for each of `failures`, which are among `all`. The plainer come first.
std::vector<Condition> conditions_for(const Signature& signature,
                                      std::span<const Input* const> failures,
                                      std::span<const Observation> all);

}  // namespace lookback
