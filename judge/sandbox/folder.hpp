#pragma once

#include <cstddef>
#include <functional>
#include <string>

// Walks over folders that a submission has filled, however deep they are.
namespace lookback::supervision {

// Calls `visit(folder, name)` for each entry of `path`, which is relative to the descriptor
// `parent`, until it returns false.
void for_each_entry(int parent, const char* path,
                    const std::function<bool(int, const char*)>& visit);

struct FolderSize {
    std::size_t files = 0;
    std::size_t bytes = 0;
};

// Stops counting after `most_files`.
FolderSize measure_folder(const std::string& path, std::size_t most_files);

void empty_folder(const std::string& path);
void remove_folder(const std::string& path);

}  // namespace lookback::supervision
