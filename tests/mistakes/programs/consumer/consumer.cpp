// Somebody's own RapidCheck properties, built against the installed libraries.
#include <rapidcheck.h>

#include "checker/answer.hpp"
#include "generators/rapidcheck/arbitrary.hpp"
#include "solution/reference.hpp"

int main() {
    const bool holds = rc::check("one weight per key", [](const lookback::Case& input) {
        RC_ASSERT(lookback::attentionWeights(input).size() == input.key_count());
    });
    const bool holds_wrongly = rc::check("equal weights", [](const lookback::Case& input) {
        const std::size_t count = input.key_count();
        const lookback::Weights equal(count, 1 / static_cast<double>(count));
        RC_ASSERT(lookback::accepts(lookback::attentionWeights(input), equal));
    });
    return holds && !holds_wrongly ? 0 : 1;
}
