#include "judge/support/errors.hpp"

#include <cerrno>
#include <string>
#include <system_error>

namespace lookback {

void throw_system_fault(std::string_view action) {
    const std::string reason = std::generic_category().message(errno);
    throw JudgeFault("cannot " + std::string(action) + ": " + reason);
}

}  // namespace lookback
