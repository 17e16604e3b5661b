// Running what GCC has built, and finding the line at which it crashed.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/gcc/gcc.hpp"

namespace lookback {

// A function if there are `arguments` for its driver, and otherwise a program.
Reading gcc_reading(const GccJob& job, const GccResult& result, const Signature& signature,
                    const std::vector<std::string>& arguments = {});

// LanguageDefinition::build_program, for both C and C++.
PlainProgram build_gcc_program(const Source& source, const BuildSettings& settings);

}  // namespace lookback
