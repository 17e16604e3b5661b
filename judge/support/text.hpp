#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

// Valid UTF-8 that cannot steer a terminal: bad bytes, control characters (tabs and line feeds
// aside) and direction overrides become U+FFFD, and carriage returns are dropped.
std::string printable(std::string_view bytes);

// The start and the end of `text`, about `most` bytes in all, with a mark where the rest was.
std::string abridged(std::string_view text, std::size_t most);

bool contains(std::string_view text, std::string_view part);

std::string replaced(std::string_view text, std::string_view part, std::string_view with);

std::vector<std::string_view> lines_of(std::string_view text);

std::string ascii_lowercase(std::string text);

std::string_view trimmed(std::string_view text);

}  // namespace lookback
