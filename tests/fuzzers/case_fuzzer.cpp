#include <cstdint>
#include <cstdlib>

#include "checker/answer.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"

// Whatever is read as a case is legal, survives the strict round trip, and can be solved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    for (const Spacing spacing : {Spacing::any, Spacing::strict}) {
        Case input;
        try {
            input = parse_case({reinterpret_cast<const char*>(data), size}, spacing);
        } catch (const IllegalCase&) {
            continue;
        }
        const Weights weights = attentionWeights(input);
        if (broken_rule(input) || parse_case(format_case(input), Spacing::strict) != input ||
            !accepts(weights, weights)) {
            std::abort();
        }
    }
    return 0;
}
