#include <algorithm>
#include <array>
#include <cmath>

#include "generators/attention/building.hpp"
#include "generators/attention/family.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// Several keys within a few units of `top`.
Case race(Draw draw, double top) {
    const Shape shape = at_least(draw.shape, {2, 1});
    return case_with_scores(draw.random, scores_below(draw.random, shape.keys, top, 4),
                            shape.dimension);
}

double swept_offset(const Draw& draw) {
    return geometric(100, score_reach() - 4, draw.sweep);
}

Case high_race(Draw draw) {
    return race(draw, swept_offset(draw));
}
Case low_race(Draw draw) {
    return race(draw, -swept_offset(draw));
}
Case crowded_race(Draw draw) {
    return race(draw, draw.random.real(1e5, 1e6));
}

// The scores nearest to ±1.6e7: every entry is at its limit, but for one in most keys.
Case extreme(Draw draw) {
    const Shape shape = at_least(draw.shape, {2, 1});
    Case input = filled_case(
        shape, [&] { return draw.random.sign() * limits::max_entry; }, [] { return 0.0; });
    const double side = draw.part(2) == 0 ? 1 : -1;
    const double unit_of_score =
        std::sqrt(static_cast<double>(shape.dimension)) / limits::max_entry;
    for (std::size_t index = 0; index < shape.keys; ++index) {
        const std::span<double> key = key_to_change(input, index);
        std::ranges::transform(input.query, key.begin(),
                               [&](double entry) { return side * entry; });
        if (index > 0) {
            double& entry = key[draw.random.below(shape.dimension)];
            entry -= std::copysign(draw.random.real(0.1, 3) * unit_of_score, entry);
        }
    }
    return input;
}

// Just past each point at which exp of a raw score, or a sum of them, stops working.
Case exp_edge(Draw draw) {
    struct Edge {
        double low;
        double high;
        double spread;
    };
    static constexpr std::array<Edge, 8> edges{{
        {88.8, 89, 2},         // a float overflows
        {703, 703.2, 0.1},     // the sum of a thousand overflows
        {709.6, 709.78, 0.3},  // the sum of two overflows
        {709.79, 710, 2},      // a double overflows
        {-104.5, -104, 2},     // a float is zero
        {-735, -734, 2},       // a double is subnormal, with five digits left
        {-744, -742, 2},       // and with one
        {-746, -745.2, 2},     // a double is zero
    }};
    const Edge& edge = edges.at(draw.part(edges.size()));
    const Shape shape = at_least(draw.shape, {2, 1});
    const double top = draw.random.real(edge.low, edge.high);
    return case_with_scores(draw.random, scores_below(draw.random, shape.keys, top, edge.spread),
                            shape.dimension);
}

// One key leads by more than exp can span, so a shift by any other score overflows. It comes
// first, last or in between.
Case runaway(Draw draw) {
    const Shape shape = at_least(draw.shape, {3, 1});
    const double top = draw.random.real(3000, 9000);
    std::vector<double> scores = scores_below(draw.random, shape.keys, top - 1000, 4 * top);
    const std::array<std::size_t, 3> places{0, shape.keys - 1,
                                            draw.random.between(shape.keys / 2, shape.keys - 2)};
    scores[places.at(draw.part(places.size()))] = top;
    return case_with_scores(draw.random, scores, shape.dimension);
}

// A few keys contend, and the others lie far below, further from zero than the leaders.
Case split(Draw draw) {
    const Shape shape = at_least(draw.shape, {3, 1});
    const double depth = geometric(1e4, 1e6, draw.random.unit());
    const std::array<double, 3> tops{-depth / 4, 1, depth / 4};
    std::vector<double> scores =
        scores_below(draw.random, 2 + shape.keys / 8, tops.at(draw.part(tops.size())), 3);
    while (scores.size() < shape.keys) {
        scores.push_back(-depth * draw.random.real(0.5, 1));
    }
    draw.random.shuffle(scores);
    return case_with_scores(draw.random, scores, shape.dimension);
}

// The only key, or all keys alike, at a huge score of either sign.
Case alike(Draw draw) {
    const double score = (draw.part(2) == 0 ? 1 : -1) * draw.random.real(1e3, 9e5);
    Case input = case_with_scores(draw.random, {&score, 1}, draw.shape.dimension);
    const std::vector<double> key = input.keys;
    while (input.key_count() < draw.shape.keys) {
        input.keys.insert(input.keys.end(), key.begin(), key.end());
    }
    return input;
}

Case zero_runaway(Draw draw) {
    return led_by_zero(draw, 9000);
}

Case full_range(Draw draw) {
    const auto entry = [&] { return draw.random.whole(1000); };
    return filled_case(draw.shape, entry, entry);
}

}  // namespace

std::vector<Family> large_magnitude_families() {
    constexpr std::string_view group = "large-magnitude";
    constexpr std::size_t keys = limits::max_keys;
    constexpr std::size_t dimension = limits::max_dimension;
    const std::vector<Shape> races{{3, 2}, {2, 1}, {5, 3}, {12, 8}, {4, 17}, {6, 64}};
    return {
        {group, "high", "close scores far above zero", high_race, races},
        {group, "low", "close scores far below zero", low_race, races},
        {group, "crowded", "many long keys with close, large scores", crowded_race, {{520, 200}}},
        {group,
         "extreme",
         "the largest and smallest scores that the limits allow",
         extreme,
         {{4, dimension}, {4, dimension}}},
        {group,
         "exp-edge",
         "scores where exp overflows or fades to zero",
         exp_edge,
         {{3, 2}, {keys, 1}, {3, 1}, {2, 2}, {3, 2}, {12, 1}, {4, 3}, {2, 1}}},
        {group,
         "runaway",
         "one key far ahead: first, last or in between",
         runaway,
         {{4, 2}, {keys, 2}, {5, 3}, {keys - 1, 1}, {7, 2}, {300, 2}}},
        {group, "zero-runaway", "a top score of exactly zero, far ahead", zero_runaway, {{4, 3}}},
        {group,
         "split",
         "close leaders, with other keys far below",
         split,
         {{5, 2}, {4, 3}, {70, 4}}},
        {group,
         "alike",
         "one key, or equal keys, with a huge score",
         alike,
         {{1, 2}, {3, 3}, {1, 1}, {5, 2}}},
        {group, "full-range", "whole numbers from the whole range", full_range, {{10, 6}}},
    };
}

}  // namespace lookback
