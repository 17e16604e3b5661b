#pragma once

#include <string>
#include <vector>

#include "judge/languages/compilation.hpp"

namespace lookback {

// The warnings that often explain a wrong answer, and so are shown with one.
inline const std::vector<std::string> telling_warnings{"-Wuninitialized", "-Wmaybe-uninitialized",
                                                       "-Wreturn-type"};

struct GccResult {
    // Where it failed: in the student's code, in driver/adapter.hpp, in the code that follows the
    // file, and so on. With errors in several places, the later one in this list counts.
    enum class Failure { none, source, adapter, trailer, linking, limits };

    Failure failure = Failure::none;
    std::string executable;
    std::string messages;  // errors, or else the warnings that can explain a wrong answer
    // These two tell which dialect suits a faulty file best.
    std::size_t first_error_line = 0;
    std::size_t error_count = 0;
};

// Finds out whose fault a failure is. Throws JudgeFault if it is the machine's.
GccResult read_gcc_result(Compiled compiled, const Source& source, const Toolchain& gcc);

}  // namespace lookback
