#pragma once

#include <string>

namespace lookback {

// A fact that was observed in a submission's wrong answers on public cases.
struct Clue {
    std::string kind;  // factor, offset, transposed, place or condition
    std::string text;

    bool operator==(const Clue&) const = default;
};

}  // namespace lookback
