#include "judge/support/errors.hpp"

#include <cerrno>
#include <string>
#include <system_error>

namespace lookback {

void throw_system_fault(std::string_view action) {
    const int number = errno;
    const std::string reason = std::generic_category().message(number);
    throw SystemFault("cannot " + std::string(action) + ": " + reason, number);
}

}  // namespace lookback
