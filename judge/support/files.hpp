#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace lookback {

namespace fs = std::filesystem;

// Reads a file, pipe or device. Throws InputError if it cannot, or past `most` bytes.
std::string read_file(const fs::path& path, std::size_t most = std::size_t{1} << 30);

// Writes straight to `path`. `mode` is narrowed by the umask. Throws JudgeFault.
void write_file(const fs::path& path, std::string_view bytes, mode_t mode = 0666);

// Like write_file, but readers see the old contents or the new, even after a power cut.
void replace_file(const fs::path& path, std::string_view bytes, mode_t mode = 0666);

// Text that changes whenever the file or folder at `path` is changed or replaced.
std::string file_stamp(const fs::path& path);

// $XDG_STATE_HOME/lookback and $XDG_CACHE_HOME/lookback, made private on first use.
// Throw JudgeFault if they cannot be made.
fs::path state_folder();
fs::path cache_folder();

}  // namespace lookback
