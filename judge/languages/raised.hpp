#pragma once

#include <string_view>
#include <vector>

#include "judge/languages/array_kind.hpp"

namespace lookback {

// What a driver can tell of an exception, from which the reading that its author meant is chosen.
struct Raised {
    enum class Cause {
        unknown,
        argument_type,  // the line did to a value what only another kind of array allows
        own_mistake,    // no kind of argument would mend it
    };

    Cause cause = Cause::unknown;
    std::vector<ArrayKind> kinds;  // those that the code could be written for, the likeliest first
    std::vector<int> position;  // the instruction in each of the student's frames; later is further
};

// Takes it from the front of a `raised` reply. There it is a zero byte and a line of numbers: the
// cause, the count of kinds, their places in ArrayKind, and the position. A reply need not have
// one.
Raised take_raised(std::string_view& payload);

}  // namespace lookback
