#pragma once

#include <string>
#include <vector>

#include "judge/languages/compilation.hpp"

namespace lookback {

// These often explain a wrong answer.
inline const std::vector<std::string> telling_warnings{"-Wuninitialized", "-Wmaybe-uninitialized",
                                                       "-Wreturn-type"};

struct GccResult {
    // With errors in several places, the last of these counts.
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
