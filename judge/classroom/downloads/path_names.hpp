#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

// What to call the students whose work is named on the command line.
namespace lookback {

// The last part of the path, also for "." and "class/".
std::string own_name(const std::filesystem::path& path);

// `grade class/*/solution.py` names each student by their folder, since the files' names do not
// tell them apart. Gives a name for each path, which is empty where its own name will do.
std::vector<std::string> names_from_folders(std::span<const std::filesystem::path> paths);

}  // namespace lookback
