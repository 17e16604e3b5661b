#include "judge/languages/raised.hpp"

#include <algorithm>
#include <sstream>
#include <string>

namespace lookback {

Raised take_raised(std::string_view& payload) {
    constexpr std::size_t longest_line = 400;
    const std::size_t end = payload.substr(0, longest_line).find('\n');
    if (!payload.starts_with('\0') || end == payload.npos) {
        return {};
    }
    std::istringstream numbers(std::string(payload.substr(1, end)));
    payload.remove_prefix(end + 1);
    int cause = 0;
    int kinds = 0;
    numbers >> cause >> kinds;
    Raised raised{.cause = static_cast<Raised::Cause>(
                      std::clamp(cause, 0, static_cast<int>(Raised::Cause::own_mistake)))};
    for (int number = 0; numbers >> number;) {
        if (kinds <= 0) {
            raised.position.push_back(number);
        } else if (--kinds; number >= 0 && number < std::ssize(array_kind_names)) {
            raised.kinds.push_back(static_cast<ArrayKind>(number));
        }
    }
    return raised;
}

}  // namespace lookback
