#pragma once

#include <filesystem>
#include <string_view>

#include "judge/classroom/choosing/wanted.hpp"
#include "judge/classroom/unpacking/entry.hpp"

// Reads what was handed in into memory, within limits. Links are never followed, and no path in
// the result holds "..". These throw InputError if the path itself cannot be read or is past the
// limits of a class. Anything wrong further down becomes an unreadable entry, and so does all the
// work of a student who is past the limits of one.
// Data and other bulk are passed over.
namespace lookback {

// What is in a folder or an archive.
Entries unpack_class(const std::filesystem::path& path, const Wanted& wanted);

// One student's file, archive or folder, as it would be under `name` in a class's folder.
Entries unpack_student(const std::filesystem::path& path, const std::string& name,
                       const Wanted& wanted);

// The same for a file that is in memory.
Entries unpack_upload(const std::string& name, std::string_view bytes, const Wanted& wanted);

}  // namespace lookback
