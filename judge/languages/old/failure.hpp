#pragma once

#include <string>
#include <string_view>

#include "judge/languages/old/launch.hpp"

namespace lookback::old {

// In terms of the student's own files: no scratch folder, and no frames of Node or its driver.
std::string as_written(std::string_view text, const Sandbox& sandbox);

// The start and end of a captured stream, likewise.
std::string excerpt(const Descriptor& stream, const Sandbox& sandbox);

// The answer of a submission that threw `traceback`.
Answer raised_answer(std::string_view traceback, const Launch& launch);

// The answer of a submission that the sandbox stopped, or that ended too soon or badly.
Answer stopped_answer(const Usage& usage, const Sandbox& sandbox, const Launch& launch,
                      const Limits& limits);

}  // namespace lookback::old
