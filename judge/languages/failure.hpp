#pragma once

#include <string>
#include <string_view>

#include "judge/languages/launch.hpp"

namespace lookback {

// The start and end of a captured stream, with the scratch folder's name left out.
std::string excerpt(const Descriptor& stream, const Sandbox& sandbox);
std::string without_scratch(std::string_view text, const Sandbox& sandbox);

// The answer of a submission that threw `traceback`.
Answer raised_answer(std::string_view traceback, const Launch& launch);

// The answer of a submission that the sandbox stopped, or that ended too soon or badly.
Answer stopped_answer(const Usage& usage, const Sandbox& sandbox, const Launch& launch,
                      const Limits& limits);

}  // namespace lookback
