#include "judge/languages/source_cleaning.hpp"

#include <fmt/core.h>

#include "judge/sandbox/settings.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_name = 200;
// Binary files have a zero byte early on. A source may have one in a comment, further down.
constexpr std::size_t bytes_that_tell_binary = 64;

bool is_safe_helper_name(const fs::path& name, const std::string& main_name) {
    return !name.empty() && *name.begin() != main_name && name.has_filename() &&
           name.string().size() <= longest_name && name.string() == printable(name.string()) &&
           std::ranges::none_of(name, [](const fs::path& part) {
               return part.is_absolute() || part.string().starts_with('.');
           });
}

// Names that any file system takes, and that cannot be an option or one of the judge's own files.
Source with_safe_names(Source source) {
    std::string& name = source.main.name;
    name = printable(fs::path(name).filename().string());
    if (name.empty() || name.size() > longest_name || contains(".-@", name.substr(0, 1)) ||
        name.find_first_of("\n\\") != std::string::npos) {
        name = fmt::format("solution{}", extension_of(source.language));
    }
    std::erase_if(source.helpers, [&](const SourceFile& helper) {
        return !is_safe_helper_name(helper.name, name);
    });
    return source;
}

// Gives what is wrong with the file, if it is no text.
std::string decode_file(SourceFile& file) {
    try {
        // Every compiler takes a lone CR as a line's end, and so must the judge.
        file.contents = replaced(replaced(decode_text(file.contents), "\r\n", "\n"), "\r", "\n");
    } catch (const InputError& damage) {
        return fmt::format("{} cannot be read: {}", file.name, damage.what());
    }
    if (file.contents.find('\0') < bytes_that_tell_binary) {
        return file.name +
               " is not text: it is not source code, or is UTF-16 with no byte order mark. Save it "
               "as UTF-8";
    }
    return {};
}

}  // namespace

bool is_object_file(std::string_view name) {
    return name.ends_with(".o") || name.ends_with(".a");
}

CleanSource clean_source(Source source) {
    const bool binary = source.language == Language::executable;
    const std::size_t most = binary ? max_executable_bytes : max_source_bytes;
    if (source.main.contents.size() > most) {
        return {.problem = fmt::format("{} is larger than the limit of {} MiB", source.main.name,
                                       most / mebibyte)};
    }
    std::string problem = binary ? "" : decode_file(source.main);
    // A helper's faults show only if it is used.
    for (SourceFile& helper : source.helpers) {
        if (!is_object_file(helper.name)) {
            decode_file(helper);
        }
    }
    return {with_safe_names(std::move(source)), std::move(problem)};
}

}  // namespace lookback
