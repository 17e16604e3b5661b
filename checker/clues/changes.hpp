// The ways in which a member's wrong numbers could have come from the right ones.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "checker/clues/observation.hpp"

namespace lookback {

// A wrong answer can be far larger than the right one, and is compared by its leading digits.
inline constexpr double leading_digits = 1e-7;

struct Change {
    std::string kind;
    std::string words;  // follow "is" or "are each"
    // Nothing if the case cannot tell, as n / (n - 1) cannot at 1.
    std::function<std::optional<bool>(const ObservedMember&)> explains;
    double interest = 1;
    std::size_t needed_support = least_support;
    bool is_a_bound = false;  // on the error, rather than a way to make it
};

// What may be between a changed number and the answer's, where the change multiplies by `factor`.
inline Tolerance tolerance_after(const ObservedMember& seen, double factor) {
    return {2 * seen.tolerance.absolute * std::max(1.0, std::abs(factor)),
            2 * std::max(seen.tolerance.relative, leading_digits)};
}

// Each adds to `changes`, the simpler first. Constants are measured on the failure `clearest`.

// Factors and offsets that are constants, or come from the sizes or the arguments.
void add_scalings(const Signature& signature, const std::vector<Quantity>& quantities,
                  const ObservedMember& clearest, std::vector<Change>& changes);
// The right numbers in another order or shape.
void add_rearrangements(std::size_t axes, std::vector<Change>& changes);
// Those that say less: a factor or an offset of unknown size, or a bound on the error.
void add_loose_changes(const MemberHistory& member, const ObservedMember& clearest,
                       std::vector<Change>& changes);

}  // namespace lookback
