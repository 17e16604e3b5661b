#pragma once

#include <rapidcheck/Gen.h>
#include <rapidcheck/Shrinkable.h>
#include <rapidcheck/gen/Arbitrary.h>

#include <iosfwd>
#include <string_view>

#include "generators/rapidcheck/shrinker.hpp"
#include "solution/case.hpp"

// RapidCheck generators of legal cases, for `fuzz` and for anybody's own properties.
namespace lookback {

// From every family: mostly a few keys and dimensions, and now and then up to the largest.
// RapidCheck's size bounds the shape, and reaches the exercise's limits at 100.
rc::Gen<Case> any_case();

// What `any_case` gives at its full size when RapidCheck draws the number `seed`.
Case draw_case(std::uint64_t seed);

// From one family, such as "near-tie". Throws std::out_of_range for an unknown name.
rc::Gen<Case> case_of_family(std::string_view name);

// Shrinks toward few keys, few dimensions and round numbers. Every shrink is legal and strictly
// simpler, so shrinking ends.
rc::Shrinkable<Case> shrinkable_case(Case input);

// Attention's own shrink: the same scores from one column. A fault that depends on the scores
// survives this, where dropping any column would lose it.
void flatten_keys(const Input& whole, Edits& edits);

// How RapidCheck prints a counterexample: the text format, with every digit.
void showValue(const Case& input, std::ostream& stream);

}  // namespace lookback

template <>
struct rc::Arbitrary<lookback::Case> {
    static Gen<lookback::Case> arbitrary() { return lookback::any_case(); }
};
