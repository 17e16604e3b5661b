#include "judge/languages/runner.hpp"

#include "checker/answer.hpp"

namespace lookback {

Verdict verdict_on(std::span<const double> expected, const Answer& answer) {
    return answer.ending == Verdict::AC && !accepts(expected, answer.weights) ? Verdict::WA
                                                                              : answer.ending;
}

}  // namespace lookback
