#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "generators/random.hpp"
#include "solution/case.hpp"

namespace lookback {

struct Shape {
    std::size_t keys;
    std::size_t dimension;
};

// What a family makes one case from.
struct Draw {
    Random& random;
    Shape shape;  // a family departs from it where its idea needs another
    // From 0 up to 1. A family turns it into what it varies, such as an offset or a gap. The suite
    // gives each case its own equal part of the range, so that no seed leaves a hole.
    double sweep;

    // Which of `count` equal parts the sweep is in.
    std::size_t part(std::size_t count) const {
        return static_cast<std::size_t>(sweep * static_cast<double>(count));
    }
};

// Legal cases that share one idea.
struct Family {
    std::string_view group;
    std::string_view name;
    std::string_view purpose;
    Case (*make)(Draw);
    std::vector<Shape> shapes;  // of its cases in the suite, in the order of the sweep
};

// Scores in `random` and `degenerate` stay within this, where not even a float's exp overflows.
inline constexpr double modest_score = 80;

std::vector<Family> random_families();
std::vector<Family> degenerate_families();
std::vector<Family> large_magnitude_families();
std::vector<Family> precision_families();

// All of the above.
const std::vector<Family>& families();

}  // namespace lookback
