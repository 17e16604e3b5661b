#include <algorithm>
#include <cmath>

#include "checker/attention/recipe.hpp"
#include "checker/closeness.hpp"
#include "judge/exercises/attention.hpp"
#include "solution/limits.hpp"

namespace lookback {
namespace {

bool leaves_range(const Tolerance& tolerance, const Input& /*input*/, const Numbers& got,
                  const Law::Ask& /*ask*/) {
    const Range allowed{-tolerance.around(0), 1 + tolerance.around(1)};
    return !std::ranges::all_of(got, [&](double weight) { return allowed.holds(weight); });
}

bool misses_one(const Tolerance& tolerance, const Input& /*input*/, const Numbers& got,
                const Law::Ask& /*ask*/) {
    return !(std::abs(sum_of(got) - 1) <= tolerance.around(1) * static_cast<double>(got.size()));
}

bool depends_on_order(const Tolerance& tolerance, const Input& input, const Numbers& got,
                      const Law::Ask& ask) {
    Case turned = to_case(input);
    std::rotate(turned.keys.begin(), turned.keys.begin() + std::ssize(turned.query),
                turned.keys.end());
    Numbers moved = ask(to_input(std::move(turned)));
    if (moved.empty()) {
        return false;
    }
    std::rotate(moved.begin(), moved.end() - 1, moved.end());
    return answers_differ(tolerance, got, moved);
}

bool splits_equal_keys(const Tolerance& tolerance, const Input& input, const Numbers& /*got*/,
                       const Law::Ask& ask) {
    const CaseView original = input;
    Case longer = to_case(input);
    longer.keys.resize(std::min(longer.key_count(), limits::max_keys - 1) * longer.dimension());
    longer.keys.insert(longer.keys.end(), original.key(0).begin(), original.key(0).end());
    const Numbers twinned = ask(to_input(std::move(longer)));
    return !twinned.empty() &&
           answers_differ(tolerance, Row(twinned).first(1), Row(twinned).last(1));
}

}  // namespace

std::vector<Law> attention_laws() {
    return {{"range", "every weight is from 0 to 1", leaves_range},
            {"sum", "the weights add up to 1", misses_one},
            {"permutation", "permuting the keys permutes the weights", depends_on_order, true},
            {"equal-keys", "equal keys get equal weights", splits_equal_keys, true}};
}

}  // namespace lookback
