#include <algorithm>
#include <cmath>
#include <functional>

#include "generators/attention/building.hpp"
#include "generators/attention/family.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

Case whole_numbers(Draw draw) {
    const auto entry = [&] { return draw.random.whole(2); };
    return filled_case(draw.shape, entry, entry);
}

Case short_fractions(Draw draw) {
    return plain_case(draw.random, draw.shape);
}

Case long_fractions(Draw draw) {
    const auto entry = [&] { return draw.random.within(2); };
    return filled_case(draw.shape, entry, entry);
}

// One side spans the whole range of entries, and the other is small enough to make up for it.
Case lopsided(Draw draw) {
    const std::function<double()> large = [&] { return draw.random.within(limits::max_entry); };
    const std::function<double()> small = [&] { return draw.random.within(4 / limits::max_entry); };
    const bool large_query = draw.part(2) == 0;
    return filled_case(at_least(draw.shape, {2, 1}), large_query ? large : small,
                       large_query ? small : large);
}

// All scores below zero or all above, in rising or falling order.
Case ordered(Draw draw) {
    const std::size_t part = draw.part(4);
    const double top = part < 2 ? draw.random.real(-4, -1) : draw.random.real(6, 8);
    std::vector<double> scores = scores_below(draw.random, draw.shape.keys, top, 5);
    std::sort(scores.begin(), scores.end());
    if (part % 2 == 1) {
        std::reverse(scores.begin(), scores.end());
    }
    return case_with_scores(draw.random, scores, draw.shape.dimension);
}

}  // namespace

std::vector<Family> random_families() {
    constexpr std::string_view group = "random";
    return {
        {group,
         "integers",
         "small whole numbers",
         whole_numbers,
         {{3, 2}, {4, 3}, {6, 9}, {12, 5}, {40, 16}}},
        {group,
         "fractions",
         "short fractions, in every shape up to the largest",
         short_fractions,
         {{2, 2},
          {5, 3},
          {3, 7},
          {5, 3},
          {20, 64},
          {300, 12},
          {100, 100},
          {limits::max_keys, limits::max_dimension}}},
        {group,
         "digits",
         "fractions that use every digit of a double",
         long_fractions,
         {{2, 3}, {7, 6}, {30, 10}, {4, 200}}},
        {group,
         "lopsided",
         "large entries on one side and small ones on the other",
         lopsided,
         {{3, 4}, {8, 24}, {4, 2}, {9, 20}}},
        {group,
         "ordered",
         "scores of one sign, in rising or falling order",
         ordered,
         {{4, 2}, {9, 5}, {150, 3}, {6, 8}}},
        // With the other families' shapes, these make every power of two and its neighbours.
        {group,
         "lengths",
         "lengths around powers of two",
         short_fractions,
         {{15, 127},
          {16, 128},
          {31, 63},
          {63, 40},
          {64, 32},
          {127, 5},
          {128, 3},
          {255, 2},
          {256, 2},
          {511, 2},
          {512, 2},
          {66, 131}}},
    };
}

}  // namespace lookback
