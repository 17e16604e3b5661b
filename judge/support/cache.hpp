// The cache of compiled things. It only ever saves time: whatever is missing, damaged or cannot
// be written is made again.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/support/files.hpp"

namespace lookback::cache {

inline constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 30;

// A key is a digest of everything that decides the contents.
std::optional<std::string> find(const std::string& key);
void keep(const std::string& key, std::string_view contents);

// What is kept under `key`, or else what `make` gives. Threads that want one key make it once.
std::string find_or_make(const std::string& key, const std::function<std::string()>& make);

// The same for contents too large to read and verify at each use. Empty if there is no room, or
// if `make` gives nothing.
std::optional<fs::path> find_or_make_file(const std::string& key,
                                          const std::function<std::optional<std::string>()>& make);

// Notes one more use of `key`, and tells whether it has had `enough`, this one included.
bool count_use(const std::string& key, int enough);

// Deletes the entries that were used longest ago until the rest fit.
void prune(const fs::path& folder, std::uintmax_t room);

}  // namespace lookback::cache
