#include "solution/case.hpp"

#include <utility>

#include "solution/limits.hpp"

namespace lookback {

const Signature& attention_signature() {
    const Axis n{0};
    const Axis d{1};
    constexpr double most = limits::max_entry;
    static const Signature signature{
        .function = "attentionWeights",
        .sizes = {{"n", 1, limits::max_keys, "the number of keys"},
                  {"d", 1, limits::max_dimension, "the dimension"}},
        .arguments =
            {{.name = "query", .axes = {d}, .low = -most, .high = most, .row_noun = "query"},
             {.name = "keys", .axes = {n, d}, .low = -most, .high = most, .row_noun = "key"}},
        .result = {n},
        .entry_noun = "weight",
        .entry_owner = "key",
        .result_sum = 1};
    return signature;
}

Input to_input(Case input) {
    Input converted{{input.key_count(), input.dimension()}, std::vector<Numbers>(2)};
    converted.arguments[0] = std::move(input.query);
    converted.arguments[1] = std::move(input.keys);
    return converted;
}

Case to_case(Input input) {
    return {std::move(input.arguments[0]), std::move(input.arguments[1])};
}

}  // namespace lookback
