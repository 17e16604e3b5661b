#include "judge/export/kattis_validators.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/export/shipped.hpp"
#include "judge/support/paths.hpp"

namespace lookback {
namespace {

std::string initialiser(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        const bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        literal += plain ? std::string(1, byte)
                         : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
    return literal + '"';
}

std::string initialiser(const Axis& axis) {
    return axis.size ? fmt::format("Axis{{{}, 0}}", *axis.size)
                     : fmt::format("Axis{{std::nullopt, {}}}", axis.constant);
}

std::string initialiser(const Size& size) {
    return fmt::format("\n        Size{{{}, {}, {}, {}}}", initialiser(size.name), size.least,
                       size.most, initialiser(size.title));
}

std::string initialiser(const Argument& argument);

template <typename Item>
std::string initialiser(const std::vector<Item>& items) {
    std::string list;
    for (const Item& item : items) {
        list += (list.empty() ? "" : ", ") + initialiser(item);
    }
    return "{" + list + "}";
}

std::string initialiser(const Argument& argument) {
    const char* type = argument.type == NumberType::real      ? "real"
                       : argument.type == NumberType::integer ? "integer"
                                                              : "index";
    return fmt::format("\n        Argument{{{}, {}, NumberType::{}, {:#}, {:#}, {}, {}}}",
                       initialiser(argument.name), initialiser(argument.axes), type, argument.low,
                       argument.high, initialiser(argument.of), initialiser(argument.row_noun));
}

std::string exercise_source(const Exercise& exercise) {
    const Signature& signature = exercise.signature;
    return fmt::format(R"(// Written by `lookback export kattis`.
#include "exercise.hpp"

lookback::Signature lookback::exercise_signature() {{
    return {{{}, {}, {},
        {}, {}, {}}};
}}

lookback::Tolerance lookback::exercise_tolerance() {{
    return {{{:#}, {:#}}};
}}
)",
                       initialiser(signature.function), initialiser(signature.sizes),
                       initialiser(signature.arguments), initialiser(signature.result),
                       initialiser(signature.entry_noun), initialiser(signature.entry_owner),
                       exercise.tolerance.absolute, exercise.tolerance.relative);
}

// Adds a source file and all that it includes. Kattis compiles a validator's files with no include
// path, so they go side by side and their includes lose the folder.
void add_source(std::map<std::string, std::string>& sources, std::string_view path) {
    constexpr std::string_view include = "#include \"";
    std::string code(export_files().at(path));
    for (auto at = code.find(include); at != code.npos; at = code.find(include, at)) {
        at += include.size();
        const std::string header = code.substr(at, code.find('"', at) - at);
        add_source(sources, header);
        code.erase(at, folder_part(header).size());
    }
    sources.emplace(base_name(path), std::move(code));
}

}  // namespace

std::vector<ZipMember> kattis_validators(const Exercise& exercise) {
    std::vector<ZipMember> files;
    const auto add = [&](const std::string& folder, std::vector<std::string_view> paths) {
        paths.insert(paths.end(),
                     {"solution/input_text.cpp", "solution/numbers.cpp", "solution/signature.cpp"});
        std::map<std::string, std::string> sources{{"exercise.cpp", exercise_source(exercise)}};
        for (const std::string_view path : paths) {
            add_source(sources, path);
        }
        for (auto& [name, code] : sources) {
            files.push_back({folder + name, std::move(code)});
        }
    };
    add("input_validators/validator/", {"judge/export/kattis/validate_input.cpp"});
    add("output_validators/checker/",
        {"judge/export/kattis/validate_output.cpp", "checker/read_numbers.cpp",
         "checker/compare.cpp", "checker/closeness.cpp", "checker/layout.cpp",
         "solution/output.cpp"});
    return files;
}

}  // namespace lookback
