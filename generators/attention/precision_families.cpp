#include <algorithm>
#include <cmath>

#include "generators/attention/building.hpp"
#include "generators/attention/family.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// Two weights differ from a half by a quarter of the gap, so 4e-6 is the least gap that counts.
constexpr double least_gap = 4.4 * limits::tolerance;

Case pair_apart(Draw draw, double top, double gap) {
    std::vector<double> scores{top, top - gap};
    draw.random.shuffle(scores);
    return case_with_scores(draw.random, scores, draw.shape.dimension);
}

Case near_tie(Draw draw) {
    const double offset = geometric(1e3, 1e7, draw.random.unit());
    return pair_apart(draw, offset * draw.random.sign(), geometric(least_gap, 0.1, draw.sweep));
}

// The least gap, near zero and at the largest offsets.
Case hairline(Draw draw) {
    const double top = draw.part(2) == 0 ? draw.random.within(1) : draw.random.real(1e7, 1.5e7);
    return pair_apart(draw, top, least_gap * draw.random.real(1, 1.05));
}

// A leader, and every other key `gap` below it: their errors all push one way.
Case with_tail(Draw draw, double gap, bool leader_first) {
    const Shape shape = at_least(draw.shape, {2, 1});
    const double top = draw.random.real(0, 4);
    std::vector<double> scores(shape.keys, top - gap);
    scores[leader_first ? 0 : draw.random.between(1, shape.keys - 1)] = top;
    return case_with_scores(draw.random, scores, shape.dimension);
}

Case long_tail(Draw draw) {
    return with_tail(draw, 5 + 15 * draw.sweep, draw.random.one_in(2));
}

// The tail weighs as much as the leader, where an error in the gap moves the weights most.
Case balanced_tail(Draw draw) {
    return with_tail(draw, draw.random.real(6.9, 7.5), false);
}

// 999 terms of exp(-20.72) add up to the tolerance. Just above that, dropping the tail shows; far
// below it, so does raising it.
Case faint_tail(Draw draw) {
    const std::size_t part = draw.part(3);
    const double gap = part < 2 ? draw.random.real(20.66, 20.7) : draw.random.real(800, 900);
    return with_tail(draw, gap, part == 0);
}

// Evenly spaced scores, which give weights of every size down to far below the tolerance.
Case staircase(Draw draw) {
    const double top = draw.random.real(0, 20);
    const double step = (15 + 10 * draw.sweep) / static_cast<double>(draw.shape.keys);
    std::vector<double> scores;
    while (scores.size() < draw.shape.keys) {
        scores.push_back(top - step * static_cast<double>(scores.size()));
    }
    draw.random.shuffle(scores);
    return case_with_scores(draw.random, scores, draw.shape.dimension);
}

// Tiny entries that count because they all meet large ones: in the query, or in the keys.
Case tiny_entries(Draw draw) {
    const std::size_t dimension = draw.shape.dimension;
    const double size =
        2 * least_gap / limits::max_entry / std::sqrt(static_cast<double>(dimension));
    const bool tiny_query = draw.part(2) == 0;
    Case input{std::vector<double>(dimension), std::vector<double>(2 * dimension)};
    for (std::size_t column = 0; column < dimension; ++column) {
        const double sign = draw.random.sign();
        const double tiny = sign * size * draw.random.real(0.5, 1);
        const double large = sign * draw.random.real(0.9, 1) * limits::max_entry;
        input.query[column] = tiny_query ? tiny : large;
        input.keys[column] = tiny_query ? large : tiny;
        input.keys[dimension + column] = -input.keys[column];
    }
    return input;
}

}  // namespace

std::vector<Family> precision_families() {
    constexpr std::string_view group = "precision";
    constexpr std::size_t keys = limits::max_keys;
    constexpr std::size_t dimension = limits::max_dimension;
    return {
        {group,
         "near-tie",
         "nearly equal scores at a large offset",
         near_tie,
         {{2, 1}, {2, 3}, {2, 16}, {2, 2}, {2, 100}}},
        {group,
         "hairline",
         "the smallest gap that changes the weights",
         hairline,
         {{2, 2}, {2, dimension}}},
        {group,
         "long-tail",
         "one leader and many small weights that add up",
         long_tail,
         {{keys, 2}, {keys, 1}, {keys, 3}, {keys, 1}}},
        {group,
         "balanced-tail",
         "a leader that weighs as much as all the rest",
         balanced_tail,
         {{keys, 1}, {keys, 2}}},
        {group,
         "faint-tail",
         "many weights that barely count, or not at all",
         faint_tail,
         {{keys, 1}, {keys, 1}, {keys, 1}}},
        {group, "staircase", "weights of every size", staircase, {{24, 3}, {400, 2}}},
        {group,
         "tiny-entries",
         "tiny entries that meet large ones",
         tiny_entries,
         {{2, dimension}, {2, dimension}}},
    };
}

}  // namespace lookback
