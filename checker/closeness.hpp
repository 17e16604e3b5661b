// How close two rows of numbers are. The Checker and the diagnosers are built from these.
// The Kattis export ships this file: standard library only.
#pragma once

#include <span>

#include "solution/signature.hpp"

namespace lookback {

// Whether one entry is within the tolerance. Only the same infinity is close to an infinite one.
bool is_close(const Tolerance& tolerance, double expected, double got);

// Whether there are as many numbers as expected, each within the tolerance.
bool all_close(const Tolerance& tolerance, std::span<const double> expected,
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

// The size of the largest finite number, or 0.
double largest_magnitude(std::span<const double> numbers);

}  // namespace lookback
