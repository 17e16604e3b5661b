#pragma once

#include <string_view>
#include <vector>

#include "checker/attention/recipe.hpp"

// Ways to get the exercise wrong, and other ways to get it right. The audit, the diagnosis and the
// tests all read these two lists.
namespace lookback {

struct Mistake {
    std::string_view id;
    std::string_view explanation;
    std::string_view hint;  // points the way without giving the code
    Recipe recipe;
    // The values that people choose, down to one whose error barely passes the tolerance.
    std::vector<double> constants{0};
};

struct CorrectVariant {
    std::string_view id;
    Recipe recipe;
};

const std::vector<Mistake>& mistakes();
const std::vector<CorrectVariant>& correct_variants();

// Throws std::out_of_range for an unknown id.
const Mistake& mistake_named(std::string_view id);

// The parts of mistakes(), in the order of the solution's steps.
std::vector<Mistake> dot_mistakes();
std::vector<Mistake> scale_mistakes();
std::vector<Mistake> shift_mistakes();
std::vector<Mistake> exp_mistakes();
std::vector<Mistake> sum_mistakes();
std::vector<Mistake> output_mistakes();
std::vector<Mistake> shortcut_mistakes();

}  // namespace lookback
