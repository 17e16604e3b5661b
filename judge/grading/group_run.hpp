#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "generators/groups.hpp"
#include "judge/grading/cores.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

struct GroupRun {
    Checker checker;
    std::span<const SolvedCase> tests;
    double seconds;  // no test starts once those before it have taken this long
    // Whether the groups before it passed with time to spare. Otherwise it may well end early.
    bool is_likely_to_pass;
};

// Both give the answers in the order of the tests, up to and including the first that fails or
// that uses up the time.

std::vector<Answer> answer_in_turn(const GroupRun& run, Runner& runner);

// Only for a program, whose cases share nothing. Each core that can be borrowed meanwhile gets a
// runner from `start`.
std::vector<Answer> answer_on_spare_cores(const GroupRun& run, Runner& runner, Cores& cores,
                                          const std::function<std::unique_ptr<Runner>()>& start);

}  // namespace lookback
