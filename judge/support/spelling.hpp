#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

// How many letters must be added, dropped or changed to turn one word into the other.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

// The known word that `word` is probably a slip for.
inline std::optional<std::string> likely_meant(std::string_view word,
                                               std::span<const std::string> known) {
    constexpr std::size_t most_slips = 2;
    const auto distance = [&](const std::string& other) { return edit_distance(word, other); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const bool close =
        nearest != known.end() && distance(*nearest) <= std::min(most_slips, word.size() / 2);
    return close ? std::optional(*nearest) : std::nullopt;
}

}  // namespace lookback
