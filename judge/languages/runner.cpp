#include "judge/languages/runner.hpp"

#include "checker/check.hpp"

namespace lookback {

Verdict verdict_on(const Tolerance& tolerance, std::span<const double> expected,
                   const Answer& answer) {
    return answer.ending == Verdict::AC && !accepts(tolerance, expected, answer.numbers)
               ? Verdict::WA
               : answer.ending;
}

}  // namespace lookback
