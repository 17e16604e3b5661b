#include "solution/text_format.hpp"

namespace lookback {

Case parse_case(std::string_view text, Spacing spacing) {
    return to_case(parse_input(attention_signature(), text, spacing));
}

std::optional<std::string> broken_rule(const Case& input) {
    if (input.query.empty()) {
        // Without a query the keys cannot be counted, so the dimension gets the blame.
        return broken_rule(attention_signature(), {{1, 0}, {{}, {}}});
    }
    if (input.keys.size() % input.dimension() != 0) {
        return "every key must be as long as the query";
    }
    return broken_rule(attention_signature(), to_input(input));
}

std::string format_case(const Case& input) {
    return format_input(attention_signature(), to_input(input));
}

std::string format_weights(std::span<const double> weights) {
    return format_result({weights.size()}, weights);
}

}  // namespace lookback
