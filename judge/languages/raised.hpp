#pragma once

#include <vector>

namespace lookback {

// What Python code is handed for an array.
enum class ArrayKind { lists, numpy, torch };

// What a driver can tell of an exception, from which the reading that its author meant is chosen.
struct Raised {
    enum class Cause { unknown, argument_type, own_mistake };

    Cause cause = Cause::unknown;
    std::vector<ArrayKind> kinds;  // those that the code could be written for, the likeliest first
    std::vector<int> position;  // the instruction in each of the student's frames; later is further
};

}  // namespace lookback
