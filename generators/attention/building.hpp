#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "generators/attention/family.hpp"

// The parts that families are made of.
namespace lookback {

// Draws every entry of the query, and then of the keys.
template <typename QueryEntry, typename KeyEntry>
Case filled_case(Shape shape, QueryEntry query_entry, KeyEntry key_entry) {
    Case input{std::vector<double>(shape.dimension),
               std::vector<double>(shape.keys * shape.dimension)};
    std::generate(input.query.begin(), input.query.end(), query_entry);
    std::generate(input.keys.begin(), input.keys.end(), key_entry);
    return input;
}

// Independent entries of a few decimals, whose scores lie within a few units of zero.
Case plain_case(Random& random, Shape shape);

// Works backwards from scores to vectors that give them, to within rounding. Uniform entries
// would nearly always give all the weight to one key. The dimension grows if the scores need it.
Case case_with_scores(Random& random, std::span<const double> scores, std::size_t dimension);

// The largest score that case_with_scores can reach, of either sign.
double score_reach();

// `count` scores in any order: one is `top`, and the others are up to `spread` below it.
std::vector<double> scores_below(Random& random, std::size_t count, double top, double spread);

// A key of zeros, which is not the last, leads the others by a quarter of `depth` to all of it.
Case led_by_zero(Draw draw, double depth);

inline std::span<double> key_to_change(Case& input, std::size_t index) {
    return std::span(input.keys).subspan(index * input.dimension(), input.dimension());
}

inline Shape at_least(Shape shape, Shape least) {
    return {std::max(shape.keys, least.keys), std::max(shape.dimension, least.dimension)};
}

}  // namespace lookback
