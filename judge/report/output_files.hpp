#pragma once

#include <filesystem>
#include <span>
#include <string_view>

// Keeps what `grade` writes from harming what it reads. The checks throw InputError.
namespace lookback {

// Each file must be writable, and neither an input nor another of the files.
void check_output_files(std::span<const std::filesystem::path> files,
                        std::span<const std::filesystem::path> inputs);

// What is in that folder gets handed back, so it must lie apart from everything else.
void check_feedback_folder(const std::filesystem::path& folder,
                           std::span<const std::filesystem::path> others);

// Replaces a file atomically, and keeps its permissions. A pipe or a device is written to.
void write_output(const std::filesystem::path& path, std::string_view bytes);

}  // namespace lookback
