#include "judge/grading/saved_cases.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "solution/input_text.hpp"

namespace lookback {

// Over twice the largest case that an exercise may have, with every digit of every entry.
std::string read_case_text(const fs::path& path) {
    return read_file(path == "-" ? "/dev/stdin" : path, std::size_t{64} << 20);
}

Input read_case_file(const Signature& signature, const fs::path& path) {
    try {
        return parse_input(signature, read_case_text(path));
    } catch (const IllegalCase& error) {
        throw InputError(
            fmt::format("{}: {}", path == "-" ? "standard input" : path.string(), error.what()));
    }
}

std::vector<Input> read_saved_cases(const Signature& signature,
                                    std::span<const std::string> paths) {
    constexpr std::size_t most_cases = 1000;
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
    std::vector<Input> cases;
    cases.reserve(files.size());
    for (const fs::path& file : files) {
        cases.push_back(read_case_file(signature, file));
    }
    return cases;
}

}  // namespace lookback
