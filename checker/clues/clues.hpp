// Clues: what a good assistant would see in a submission's wrong answers, with no catalogue of
// mistakes. A clue is found on some public cases, and shown only once fresh ones bear it out.
#pragma once

#include "checker/clues/observation.hpp"

namespace lookback {

// From the one that says most. Cases on which rounding decides the answer must be left out.
std::vector<Finding> find_clues(const Signature& signature, const Checker& checker,
                                std::span<const Observation> observations);

// Whether `finding`, made with fresh observations added, was among those `before` them and has
// gained support since.
bool is_confirmed(const Finding& finding, std::span<const Finding> before);

// The one or two that say most and do not repeat each other.
std::vector<Clue> best_clues(std::span<const Finding> findings);

}  // namespace lookback
