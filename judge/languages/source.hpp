#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"

namespace lookback {

inline constexpr std::size_t max_source_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_executable_bytes = std::size_t{64} << 20;

struct SourceFile {
    std::string name;  // a relative path with no ".."
    std::string contents;

    bool operator==(const SourceFile&) const = default;
};

// The code of one submission, held in memory.
struct Source {
    Language language = Language::python;
    SourceFile main;
    std::vector<SourceFile> helpers;  // what it may import, named from the main file's folder

    bool operator==(const Source&) const = default;
};

// Covers the language and every name and byte.
std::string source_digest(const Source& source);

// Whether `test` holds for the contents of any of its files.
bool any_file(const Source& source, const auto& test) {
    return test(source.main.contents) ||
           std::ranges::any_of(source.helpers, test, &SourceFile::contents);
}

}  // namespace lookback
