#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// For the scripts in python/: a function's signature and its public examples, and nothing else of
// it. Each expected number comes with the error that the checker allows there.
nlohmann::json examples_json(const Exercise& exercise);

// One Python statement that calls a method of python/examples.py on the functions defined so far.
std::string python_examples_call(const Exercise& exercise, std::string_view method);

}  // namespace lookback
