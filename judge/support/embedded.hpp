#pragma once

#include <map>
#include <string_view>

namespace lookback {

// Files compiled into the program by lookback_embed (see embed.cmake): name to contents.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace lookback
