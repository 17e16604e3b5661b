#include "judge/grading/saved_cases.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "solution/text_format.hpp"

namespace lookback {

std::vector<Case> read_saved_cases(std::span<const std::string> paths) {
    constexpr std::size_t most_cases = 1000;
    constexpr std::size_t most_file_bytes = std::size_t{64} << 20;
    std::set<fs::path> files;
    for (const std::string& path : paths) {
        if (!fs::is_directory(path)) {
            files.insert(path);
            continue;
        }
        for (const fs::path& file : fs::recursive_directory_iterator(path)) {
            if (file.extension() == ".in" && !file.filename().string().starts_with('.')) {
                files.insert(file);
            }
        }
    }
    if (files.size() > most_cases || (files.empty() && !paths.empty())) {
        throw InputError(fmt::format("--add-cases takes 1 to {} cases (in a folder, *.in), not {}",
                                     most_cases, files.size()));
    }
    std::vector<Case> cases;
    for (const fs::path& file : files) {
        try {
            cases.push_back(parse_case(read_file(file, most_file_bytes)));
        } catch (const IllegalCase& error) {
            throw InputError(fmt::format("{}: {}", file.string(), error.what()));
        }
    }
    return cases;
}

}  // namespace lookback
