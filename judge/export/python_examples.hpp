#pragma once

#include <string>
#include <string_view>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// One Python statement that calls a method of python/examples.py on the functions defined so far.
// It holds the exercise's signature and its public examples, and nothing else of it.
std::string python_examples_call(const Exercise& exercise, std::string_view method);

}  // namespace lookback
