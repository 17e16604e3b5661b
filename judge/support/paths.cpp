#include "judge/support/paths.hpp"

#include <algorithm>

#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {

bool has_ending(std::string_view name, std::string_view endings) {
    const std::string lowercase = ascii_lowercase(std::string(name));
    return std::ranges::any_of(pieces(endings, " "),
                               [&](std::string_view end) { return lowercase.ends_with(end); });
}

}  // namespace lookback
