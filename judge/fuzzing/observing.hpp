// What a submission's answers on public cases show without any catalogue of mistakes.
#pragma once

#include <string>
#include <vector>

#include "checker/clue.hpp"
#include "judge/fuzzing/probing.hpp"

namespace lookback {

// The one or two clues that the probes suggest and that fresh public cases then bear out. They hold
// for `shown` too, which is the counterexample beside them.
std::vector<Clue> confirmed_clues(Subject& subject, const Probed& probed, const Failure& shown);

// A digest of its wrong answers, coarse enough to ignore the order of rounding. Empty if it passed
// every probe, or did not get through them.
std::string behaviour_of(const Subject& subject, const Probed& probed);

}  // namespace lookback
