// The checker: it reads a printed answer, and compares an answer with the right one, for any
// exercise. The rest of this folder names mistakes from behaviour: attention's by its catalogue of
// recipes (recipe_diagnoser.hpp), and a folder's by its wrong solutions (sample_diagnoser.hpp).
// The Kattis export ships this file: standard library only.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "solution/signature.hpp"

namespace lookback {

struct ReadNumbers {
    Numbers numbers;      // "nan" and "inf" are read, and left for `compare` to reject
    std::string problem;  // empty if the output was all numbers; may quote the output
};

// Reads numbers separated by white space or commas, or a list as Python, NumPy, Node or Java
// prints it. Lists may nest as deep as `wanted` has axes.
ReadNumbers read_numbers(std::string_view output, const Extents& wanted);

// Whether none is NaN or infinite.
bool all_finite(std::span<const double> numbers);

// Whether there are as many numbers as expected, each within the tolerance.
bool accepts(const Tolerance& tolerance, std::span<const double> expected,
             std::span<const double> got);

// Why `accepts` says no, or nothing if it says yes. `extents` are those of `expected`.
std::optional<std::string> compare(const Signature& signature, const Tolerance& tolerance,
                                   const Extents& extents, std::span<const double> expected,
                                   std::span<const double> got);

// Whether two answers are too far apart to be the same one. Two right answers can lie on opposite
// sides of the exact one, and NaN is the same as NaN.
bool answers_differ(const Tolerance& tolerance, std::span<const double> left,
                    std::span<const double> right);

// The error of the worst number. Infinite if one is NaN or the lengths differ.
double largest_error(std::span<const double> expected, std::span<const double> got);

// The same, with each error in units of what the tolerance allows there.
double error_in_tolerances(const Tolerance& tolerance, std::span<const double> expected,
                           std::span<const double> got);

}  // namespace lookback
