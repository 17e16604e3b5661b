#include "judge/report/output_files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "judge/classroom/downloads/download_name.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/paths.hpp"

namespace lookback {
namespace {

// With links followed, so that two names of one place are equal.
fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
    if (error) {
        throw InputError(fmt::format("cannot use {}: {}", path.string(), error.message()));
    }
    return real.has_filename() ? real : real.parent_path();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// A pipe or a device, such as /dev/stdout, is written to and not replaced.
bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

void require_writable(const fs::path& folder, const fs::path& output) {
    if (::access((folder / ".").c_str(), W_OK | X_OK) != 0) {
        throw InputError(fmt::format("cannot write {}: {}", output.string(), std::strerror(errno)));
    }
}

void check_output_file(const fs::path& output, std::span<const fs::path> inputs) {
    const fs::path real = real_path(output);
    if (fs::is_directory(real)) {
        throw InputError(fmt::format("cannot write {}: it is a folder", output.string()));
    }
    require_writable(real.parent_path(), output);
    const std::string name = real.filename();
    for (const fs::path& input : inputs) {
        // An earlier run's table or report may lie at the top of the class's folder.
        std::error_code ignored;
        const bool earlier_output = real.parent_path() == real_path(input) &&
                                    has_ending(name, ".csv .html .htm") && !system_of_name(name);
        if (fs::equivalent(real, input, ignored) ||
            (lies_in(real, real_path(input)) && fs::exists(real) && !earlier_output)) {
            throw InputError(fmt::format("writing {} would overwrite an input; choose another name",
                                         output.string()));
        }
    }
}

}  // namespace

void check_output_files(std::span<const fs::path> files, std::span<const fs::path> inputs) {
    std::set<fs::path> places;
    for (const fs::path& file : files) {
        if (is_stream(file)) {
            continue;
        }
        check_output_file(file, inputs);
        if (!places.insert(real_path(file)).second) {
            throw InputError(fmt::format("{} is named for two outputs", file.string()));
        }
    }
}

void check_feedback_folder(const fs::path& folder, std::span<const fs::path> others) {
    const fs::path real = real_path(folder);
    require_writable(fs::exists(real) ? real : real.parent_path(), folder);
    for (const fs::path& other : others) {
        if (!is_stream(other) &&
            (lies_in(real, real_path(other)) || lies_in(real_path(other), real))) {
            throw InputError(fmt::format("the feedback folder {} must lie apart from {}",
                                         folder.string(), other.string()));
        }
    }
}

void write_output(const fs::path& path, std::string_view bytes) {
    if (is_stream(path)) {
        write_file(path, bytes);
        return;
    }
    struct stat old {};
    replace_file(real_path(path), bytes,
                 ::stat(path.c_str(), &old) == 0 ? old.st_mode & 0777 : 0666);
}

}  // namespace lookback
