#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace lookback {

// The user's command or file is wrong. Exit status 2.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The judge itself failed. Exit status 3, or JE; never a student's verdict.
struct JudgeFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A system call failed.
struct SystemFault : JudgeFault {
    SystemFault(const std::string& message, int number) : JudgeFault(message), number(number) {}
    int number;  // errno
};

// Throws SystemFault("cannot ACTION: REASON"), with errno's reason.
[[noreturn]] void throw_system_fault(std::string_view action);

// Passes on a system call's result unless it failed.
template <typename Result>
Result checked(Result result, std::string_view action) {
    if (result < 0) {
        throw_system_fault(action);
    }
    return result;
}

}  // namespace lookback
