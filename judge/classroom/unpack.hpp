#pragma once

#include <filesystem>
#include <string_view>

#include "judge/classroom/entry.hpp"

// Reads what was handed in into memory, within limits. Links are never followed, and no path in
// the result holds "..". These throw InputError if the path itself cannot be read or is past the
// limits of a class. Anything wrong further down becomes an unreadable entry.
namespace lookback {

Entries unpack_folder(const std::filesystem::path& folder);
Entries unpack_archive(const std::filesystem::path& file);

// One student's file or archive, under its base name.
Entries unpack_file(const std::filesystem::path& file);

}  // namespace lookback
