#include "judge/web/sources.hpp"

#include <fmt/format.h>

#include "judge/classroom/class_reader.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/languages/definition.hpp"
#include "judge/languages/notebook.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/web/http.hpp"
#include "judge/web/json_body.hpp"

namespace lookback::web {
namespace {

// Parsed JSON takes much memory for each value. Counting the separators bounds how many values a
// notebook has, before it is parsed.
constexpr std::ptrdiff_t max_notebook_separators = 1 << 18;

// Even uncompressed and in base64, a tree's code then fits in a request.
constexpr std::size_t max_tree_bytes = max_body_bytes / 2;

bool is_separator(char letter) {
    return letter == ',' || letter == '[' || letter == '{' || is_json_line_space(letter);
}

std::string editors_file_name(Language language) {
    return fmt::format("{}{}", definition_of(language).file_stem, extension_of(language));
}

Source source_of_text(Language language, std::string text) {
    require_source_size(text);
    return {language, {editors_file_name(language), std::move(text)}};
}

Source source_in_archive(const std::string& name, std::string_view bytes,
                         const Exercise& exercise) {
    if (exercise.modules().empty()) {
        throw InputError("this exercise takes one source file or notebook, not an archive");
    }
    Source source = read_upload(exercise, name, bytes);
    if (size_of(source) > max_tree_bytes) {
        throw Refusal(
            Status::too_large,
            fmt::format("The code in an archive may be {} MiB at most.", max_tree_bytes >> 20));
    }
    return source;
}

}  // namespace

Language language_member(const Json& body, const Exercise& exercise) {
    const std::string name = text_member(body, "language");
    std::vector<std::string_view> names;
    for (const Language language : source_languages) {
        if (exercise.takes(language)) {
            if (names.emplace_back(to_string(language)) == name) {
                return language;
            }
        }
    }
    throw InputError(fmt::format("\"language\" must be one of: {}.", fmt::join(names, ", ")));
}

Source source_in(const Json& body, const Exercise& exercise) {
    const auto archive = optional_text_member(body, "archive");
    if (!archive) {
        const Language language = language_member(body, exercise);
        return source_of_text(language, text_member(body, "source"));
    }
    const auto bytes = bytes_of_base64(*archive);
    if (!bytes) {
        throw InputError("\"archive\" must be a zip file in base64.");
    }
    return source_in_file("archive.zip", *bytes, exercise);
}

Source source_in_file(const std::string& name, std::string_view bytes, const Exercise& exercise) {
    try {
        if (is_archive_name(name)) {
            return source_in_archive(name, bytes, exercise);
        }
        if (ascii_lowercase(name).ends_with(".ipynb")) {
            if (std::ranges::count_if(bytes, is_separator) > max_notebook_separators) {
                throw InputError("the notebook holds too much data; clear its outputs");
            }
            auto [language, code] = parse_notebook(bytes);
            return source_of_text(language, std::move(code));
        }
        std::string text = decode_text(bytes);
        const auto language = language_of(code_name(name), text);
        if (!language || language == Language::executable || contains(text, {"\0", 1})) {
            throw InputError("it is neither source code in a known language nor a notebook");
        }
        return source_of_text(*language, std::move(text));
    } catch (const InputError& cause) {
        throw InputError(
            fmt::format("{} cannot be used: {}", name.empty() ? "That file" : name, cause.what()));
    }
}

std::size_t size_of(const Source& source) {
    std::size_t size = source.main.contents.size();
    for (const auto& [name, contents] : source.helpers) {
        size += name.size() + contents.size();
    }
    return size;
}

std::vector<ZipMember> zip_members(const Source& source, const std::string& folder) {
    std::vector<ZipMember> members{{folder + source.main.name, source.main.contents}};
    for (const auto& [name, contents] : source.helpers) {
        members.push_back({folder + name, contents});
    }
    return members;
}

Json describe(const Source& source) {
    Json json{{"language", to_string(source.language)}, {"source", source.main.contents}};
    if (!source.helpers.empty() || source.main.name != editors_file_name(source.language)) {
        const std::vector<ZipMember> members = zip_members(source);
        for (const ZipMember& member : members) {
            json["files"].push_back({{"name", member.name}, {"source", member.contents}});
        }
        json["archive"] = base64_of(zip_of(members));
    }
    return json;
}

}  // namespace lookback::web
