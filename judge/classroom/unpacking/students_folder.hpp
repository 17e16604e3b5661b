#pragma once

#include <filesystem>
#include <string>

namespace lookback {

// Within a class's folder or archive, the folder that has a name in it for each student: the
// deepest one that holds all the code and all the archives. It may itself be an archive. The path
// is empty or ends in '/'. Throws as unpacking it would.
std::string find_students_folder(const std::filesystem::path& download);

}  // namespace lookback
