#include "judge/classroom/unpacking/file_name.hpp"

#include <algorithm>
#include <cctype>

#include "judge/classroom/downloads/download_name.hpp"
#include "judge/languages/language.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

std::size_t extension_start(std::string_view name) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return has_ending(name.substr(0, dot), ".tar") ? dot - 4 : dot;
}

// Later than any copy that has a number.
constexpr int number_of_uuid_copy = 100;
constexpr std::string_view uuid_shape = "-00000000-0000-0000-0000-000000000000";

bool ends_in_uuid(std::string_view stem) {
    const auto fits = [](char actual, char wanted) {
        return wanted == '0' ? std::isxdigit(static_cast<unsigned char>(actual)) != 0
                             : actual == wanted;
    };
    return stem.size() > uuid_shape.size() &&
           std::ranges::equal(stem.substr(stem.size() - uuid_shape.size()), uuid_shape, fits);
}

// "SolutionTest.java" gives "solution", "test" and "java".
std::vector<std::string> words_of_path(std::string_view path) {
    std::string spaced;
    char previous = 0;
    for (const char letter : path) {
        if (letter >= 'A' && letter <= 'Z' && previous >= 'a' && previous <= 'z') {
            spaced += ' ';
        }
        spaced += previous = letter;
    }
    spaced = ascii_lowercase(spaced);
    const auto words = pieces(spaced, " /._-()0123456789");
    return {words.begin(), words.end()};
}

bool is_tool_name(std::string_view name) {
    // A Python environment may have any name, but its libraries are in lib/python3.N.
    constexpr std::string_view python = "python3.";
    return name.starts_with('.') ||
           (name.starts_with(python) && is_digits(name.substr(python.size()))) ||
           is_one_of(name, {"__MACOSX", "__pycache__", "node_modules", "venv", "site-packages",
                            "CMakeFiles", "target", "wandb", "mlruns"});
}

}  // namespace

std::vector<std::string_view> parts_of_member_path(std::string_view path) {
    // In Shift JIS, GBK and Big5, the second byte of a letter may be the byte for a backslash.
    constexpr unsigned char first_lead_byte = 0x81;
    const bool legacy = printable(path) != path;
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= path.size(); ++at) {
        if (at == path.size() || path[at] == '/' || path[at] == '\\') {
            parts.push_back(path.substr(start, at - start));
            start = at + 1;
        } else if (legacy && static_cast<unsigned char>(path[at]) >= first_lead_byte &&
                   at + 1 < path.size() && path[at + 1] != '/') {
            ++at;
        }
    }
    std::erase(parts, "");
    return parts;
}

SafePath safe_path(std::string_view member) {
    SafePath safe;
    for (const std::string_view part : parts_of_member_path(member)) {
        if (part == "." || part == "..") {
            continue;
        }
        if (is_skipped_name(part)) {
            safe.whole = false;
            break;
        }
        safe.path.append(safe.path.empty() ? "" : "/").append(part);
    }
    return safe;
}

std::string stem_of(std::string_view name) {
    const std::string proper = code_name(name);
    return proper.substr(0, extension_start(proper));
}

bool is_archive_name(std::string_view name) {
    return has_ending(name, ".zip .tar .tar.gz .tgz .tar.bz2 .tar.xz .7z .rar");
}

bool is_header_name(std::string_view name) {
    return has_ending(name, ".h .hh .hpp .hxx .inl .tpp .ipp");
}

bool is_notebook_name(std::string_view name) {
    return code_name(name).ends_with(".ipynb");
}

bool may_be_code_name(std::string_view name) {
    return language_of(code_name(name), "") || is_archive_name(name) || is_notebook_name(name);
}

std::string code_name(std::string_view name) {
    std::string proper(name);
    if (has_ending(name, ".txt")) {
        // Canvas numbers a second solution.py.txt as solution.py-1.txt.
        std::string inner = split_number(name).plain;
        inner.resize(inner.size() - 4);
        if (language_of(inner, "") || is_header_name(inner) || has_ending(inner, ".ipynb")) {
            proper = inner;
        }
    }
    // Compilers read .C as C++.
    const std::size_t dot = proper.ends_with(".C") ? proper.size() : extension_start(proper);
    return proper.substr(0, dot) + ascii_lowercase(proper.substr(dot));
}

NumberedName split_number(std::string_view name) {
    const std::size_t dot = extension_start(name);
    std::string_view stem = name.substr(0, dot);
    if (ends_in_uuid(stem)) {
        stem.remove_suffix(uuid_shape.size());
        return {std::string(stem).append(name.substr(dot)), number_of_uuid_copy};
    }
    const bool bracketed = stem.ends_with(')');
    stem.remove_suffix(bracketed ? 1 : 0);
    const std::size_t mark = stem.rfind(bracketed ? '(' : '-');
    const std::string digits(stem.substr(mark + 1));
    if (mark == stem.npos || mark == 0 || !is_digits(digits) || digits.size() > 2) {
        return {std::string(name)};
    }
    return {std::string(trimmed(stem.substr(0, mark))).append(name.substr(dot)), std::stoi(digits)};
}

std::string unnumbered(std::string_view name) {
    return split_number(code_name(name)).plain;
}

bool is_skipped_name(std::string_view name) {
    // In a course system's download, the dot may be the start of a student's name or of a title.
    return is_tool_name(name) && (name.starts_with("._") || !system_of_name(name));
}

bool is_by_product_name(std::string_view name) {
    return is_tool_name(name) || starts_with_any(name, {"~$", "tempCodeRunnerFile."}) ||
           has_ending(name, "~ # .swp .bak .orig .o .so .pyc .d.ts thumbs.db desktop.ini");
}

bool is_auxiliary_path(std::string_view path) {
    // setuptools leaves a copy of a package in build/lib.
    return contains(path, "build/lib/") ||
           std::ranges::any_of(words_of_path(path), [](const std::string& word) {
               return is_one_of(
                   word, {"test", "tests", "tester", "testing", "unittest", "conftest", "spec",
                          "starter", "template", "skeleton", "stub", "old", "backup"});
           });
}

}  // namespace lookback
