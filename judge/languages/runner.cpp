#include "judge/languages/runner.hpp"

#include <algorithm>
#include <cmath>

namespace lookback {

bool for_each_answer(const Solver& solver, std::span<const Input* const> inputs,
                     const std::function<bool(std::size_t, Answer&)>& take) {
    for (std::size_t done = 0; done < inputs.size();) {
        for (Answer& answer : solver(inputs.subspan(done))) {
            if (!take(done++, answer)) {
                return false;
            }
        }
    }
    return true;
}

Verdict verdict_on(const Checker& checker, const Expected& expected, const Answer& answer) {
    return answer.gave_numbers() && !checker.accepts(expected, answer.output) ? Verdict::WA
                                                                              : answer.ending;
}

double error_of(const Checker& checker, const Expected& expected, const Answer& answer) {
    return answer.gave_numbers() ? checker.error(expected, answer.output) : HUGE_VAL;
}

bool has_declared_shape(const Signature& signature, const Input& input, const Output& output) {
    return output.has_all_numbers() &&
           (signature.has_free_result ||
            (output.is_one_array() &&
             output.members.front().extents == input.extents(signature.result)));
}

bool is_legal_answer(const Signature& signature, const Output& output) {
    const bool takes_infinity =
        !std::ranges::all_of(signature.arguments, all_finite, &Argument::also);
    return takes_infinity ? std::ranges::none_of(output.numbers,
                                                 [](double number) { return std::isnan(number); })
                          : all_finite(output.numbers);
}

}  // namespace lookback
