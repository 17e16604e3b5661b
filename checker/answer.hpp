#pragma once

#include "checker/check.hpp"
#include "checker/closeness.hpp"
#include "solution/case.hpp"

// The checker of check.hpp, for attention.
namespace lookback {

struct ReadAnswer {
    Weights weights;      // "nan" and "inf" are read, and left for `compare` to reject
    std::string problem;  // empty if the output was all numbers; may quote the output
};

// Reads numbers separated by white space or commas, or one list as Python, NumPy, Node or Java
// prints it.
ReadAnswer read_answer(std::string_view output);

// Whether there is one weight per key, each within the tolerance, the boundary included.
bool accepts(std::span<const double> expected, std::span<const double> got);

// Why `accepts` says no, or nothing if it says yes.
std::optional<std::string> compare(std::span<const double> expected, std::span<const double> got);

}  // namespace lookback
