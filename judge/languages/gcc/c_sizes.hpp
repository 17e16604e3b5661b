// C code for the sizes of a case, which a program must read or compute before anything else.
#pragma once

#include <functional>
#include <string>

#include "solution/signature.hpp"

namespace lookback {

struct CSizes {
    const Signature& signature;
    std::function<std::string(const std::string&)> variable;  // for a size's name
    std::string library_prefix;  // "__builtin_" where <math.h> cannot be included

    // Statements that declare each named size, and read or compute it.
    std::string declarations() const;
    // An expression.
    std::string length(const Axis& axis) const;
};

}  // namespace lookback
