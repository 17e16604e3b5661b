#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "generators/suite.hpp"
#include "judge/grading/cores.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// Both give the answers in the order of `tests`, up to and including the first that fails.

std::vector<Answer> answer_in_turn(Runner& runner, std::span<const TestCase> tests);

// Only for a program, whose cases share nothing. Each core that can be borrowed meanwhile gets a
// runner from `start`.
std::vector<Answer> answer_on_spare_cores(Runner& runner, std::span<const TestCase> tests,
                                          Cores& cores,
                                          const std::function<std::unique_ptr<Runner>()>& start);

}  // namespace lookback
