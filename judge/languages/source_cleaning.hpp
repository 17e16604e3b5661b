#pragma once

#include <string>

#include "judge/languages/source.hpp"

namespace lookback {

struct CleanSource {
    Source source;
    std::string problem;  // if it is not empty, the main file is no code that can be compiled
};

// What every language starts from: UTF-8 with plain line ends, under names that are safe to stage.
CleanSource clean_source(Source source);

// An object or an archive of them, which is a helper to link and no text.
bool is_object_file(std::string_view name);

}  // namespace lookback
