#pragma once

#include <functional>

#include "judge/exercises/exercise.hpp"

namespace lookback {

// Gives a solver for some code of an exercise's author, which runs in the sandbox like any
// submission. `make` is called when the first answer is wanted. The processes stay warm for as long
// as the solver lives. If the code cannot be called at all, every answer says why.
Solver sandboxed_solver(std::function<Built()> make, const Limits& limits);

}  // namespace lookback
