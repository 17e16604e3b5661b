#include "judge/classroom/unpacking/entry_reader.hpp"

#include <fmt/core.h>

#include <array>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/downloads/download_name.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/languages/notebook.hpp"
#include "judge/languages/source.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

// Enough for an executable's header or a shebang line. Both stop at an even length, so that UTF-16
// is not cut within a unit.
constexpr std::size_t head_bytes = 256;
constexpr std::size_t max_text_bytes = 64 << 10;

}  // namespace

void read_up_to(std::string& bytes, const ReadSome& read, std::size_t most) {
    std::array<char, 1 << 16> buffer;
    while (bytes.size() < most) {
        const auto count = read(buffer.data(), std::min(buffer.size(), most - bytes.size()));
        if (count == 0) {
            break;
        }
        bytes.append(buffer.data(), count);
    }
}

Entry read_entry(const std::string& path, const ReadSome& read, const Wanted& wanted) {
    const std::string name = code_name(base_name(path));
    std::string bytes;
    read_up_to(bytes, read, head_bytes);
    const auto language = language_of(name, bytes);
    if (name.ends_with(".ipynb") && !bytes.empty()) {
        read_up_to(bytes, read, max_notebook_bytes + 1);
        if (bytes.size() > max_notebook_bytes) {
            throw InputError(
                fmt::format("it is past the limit of {} MiB", max_notebook_bytes / mebibyte));
        }
        Notebook notebook = parse_notebook(decode_text(bytes));
        return {path, Entry::Kind::file, std::move(notebook.code), notebook.language};
    }
    // Homework is Python's alone, and the programs in a repository may be large.
    if (language == Language::executable && wanted.is_homework) {
        return {path};
    }
    if (language || is_header_name(name)) {
        // One byte too many lets whoever builds it refuse a file that is too large.
        const bool binary = language == Language::executable;
        const std::size_t most = binary ? max_executable_bytes : max_source_bytes;
        read_up_to(bytes, read, most + 1);
        return {path, Entry::Kind::file,
                binary || bytes.size() > most ? std::move(bytes) : decode_text(bytes), language};
    }
    const bool plain_text = name.ends_with(".txt");
    if (!plain_text && (bytes.find('\0') != bytes.npos || bytes.starts_with("%PDF"))) {
        return {path};
    }
    read_up_to(bytes, read, max_text_bytes);
    std::string text = plain_text ? decode_text(bytes) : std::move(bytes);
    const bool is_receipt =
        plain_text && system_of_name(base_name(path)) == CourseSystem::blackboard;
    const bool matters = is_receipt || may_hold_solution(text, wanted.functions);
    return {path, Entry::Kind::file, matters ? std::move(text) : ""};
}

}  // namespace lookback
