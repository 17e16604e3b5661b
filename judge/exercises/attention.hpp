#pragma once

#include "judge/exercises/exercise.hpp"

// The built-in exercise. Its reference, families and catalogue are C++, in solution/, generators/
// and checker/.
namespace lookback {

Exercise attention_exercise();

Texts attention_texts(const Exercise& exercise);
std::vector<Law> attention_laws();

}  // namespace lookback
