#include "judge/fuzzing/laws.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "checker/answer.hpp"
#include "checker/recipe.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

// Two right answers can lie on opposite sides of the exact one.
bool differ(double left, double right) {
    return std::isnan(left) != std::isnan(right) || std::abs(left - right) > 2 * limits::tolerance;
}

bool differ_anywhere(Row left, Row right) {
    return !std::ranges::equal(left, right, std::not_fn(differ));
}

Case with_first_key_last(Case input) {
    std::rotate(input.keys.begin(), input.keys.begin() + std::ssize(input.query), input.keys.end());
    return input;
}

Case with_first_key_again(const Case& input) {
    Case longer = input;
    longer.keys.resize(std::min(input.key_count(), limits::max_keys - 1) * input.dimension());
    longer.keys.insert(longer.keys.end(), input.key(0).begin(), input.key(0).end());
    return longer;
}

}  // namespace

std::vector<Law> broken_laws(Subject& subject, const Trial& trial) {
    const Weights& got = trial.got;
    const bool unreadable = got.empty() && trial.message != compare(trial.expected, got);
    if (trial.verdict != Verdict::WA || unreadable) {
        return {};
    }
    if (got.size() != trial.expected.size()) {
        return {{"count", "there is one weight per key"}};
    }
    std::vector<Law> broken;
    if (!std::ranges::all_of(
            got, [](double weight) { return std::abs(weight - 0.5) <= 0.5 + limits::tolerance; })) {
        broken.push_back({"range", "every weight is from 0 to 1"});
    }
    if (!(std::abs(sum_of(got) - 1) <= limits::tolerance * static_cast<double>(got.size()))) {
        broken.push_back({"sum", "the weights add up to 1"});
    }

    // No weights means that the run failed in some other way, which says nothing of a law.
    const auto weights_for = [&](const Case& input) {
        return subject.is_spent() ? Weights() : subject.ask(input).weights;
    };
    for (int repeat = 0; repeat < 2; ++repeat) {
        if (const Weights again = weights_for(trial.input);
            !again.empty() && differ_anywhere(got, again)) {
            // The other laws compare two runs, which now proves nothing.
            broken.push_back(repeatable_law);
            return broken;
        }
    }
    if (Weights moved = weights_for(with_first_key_last(trial.input)); !moved.empty()) {
        std::rotate(moved.begin(), moved.end() - 1, moved.end());
        if (differ_anywhere(got, moved)) {
            broken.push_back({"permutation", "permuting the keys permutes the weights"});
        }
    }
    const Weights twinned = weights_for(with_first_key_again(trial.input));
    if (!twinned.empty() && differ(twinned.front(), twinned.back())) {
        broken.push_back({"equal-keys", "equal keys get equal weights"});
    }
    return broken;
}

}  // namespace lookback
