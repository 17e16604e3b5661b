#pragma once

#include <cstddef>
#include <string>

namespace lookback::testing {

// Right solutions that use a library.
inline constexpr const char* numpy_attention = R"(import numpy as np
def attention_weights(query, keys):
    scores = np.array(keys) @ np.array(query) / np.sqrt(len(query))
    terms = np.exp(scores - scores.max())
    return terms / terms.sum()
)";
inline constexpr const char* torch_attention = R"(import torch
def attention_weights(query, keys):
    q, k = (torch.tensor(values, dtype=torch.float64) for values in (query, keys))
    return torch.softmax(k @ q / len(query) ** 0.5, dim=0)
)";

// A Python submission, and how its result must look.
struct KnownAnswer {
    std::string source;
    std::string verdict;
    std::string in_message;
};

// Each number gives another source. One in ten is right, and one in ten forgets to scale. The
// others fail at once and name their number, so that no result can pass for another's.
inline KnownAnswer known_answer(std::size_t number) {
    const std::string mark = "number-" + std::to_string(number) + "-";
    const std::string head = "# " + mark + "\nimport math\ndef attention_weights(query, keys):\n";
    if (number % 10 == 1) {
        return {head + "    raise ValueError('" + mark + "')\n", "RE", mark};
    }
    if (number % 5 != 0) {
        return {head + "    return '" + mark + "' +\n", "CE", mark};
    }
    const bool is_right = number % 10 == 0;
    return {head + "    scale = " + (is_right ? "math.sqrt(len(query))" : "1") + R"(
    scores = [sum(q * k for q, k in zip(query, key)) / scale for key in keys]
    top = max(scores)
    terms = [math.exp(score - top) for score in scores]
    total = sum(terms)
    return [term / total for term in terms]
)",
            is_right ? "AC" : "WA", ""};
}

}  // namespace lookback::testing
