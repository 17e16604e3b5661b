#include "judge/export/kattis_validators.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "judge/export/shipped.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"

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

std::string initialiser(double number) {
    return std::isinf(number) ? (number < 0 ? "-HUGE_VAL" : "HUGE_VAL")
                              : fmt::format("{:#}", number);
}

std::string initialiser(const Axis& axis) {
    return axis.size ? fmt::format("Axis{{{}, 0}}", *axis.size)
                     : fmt::format("Axis{{std::nullopt, {}}}", axis.constant);
}

std::string initialiser(const Size& size) {
    return fmt::format("\n        Size{{{}, {}, {}, {}, {}}}", initialiser(size.name), size.least,
                       size.most, initialiser(size.title), initialiser(size.formula));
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
    return fmt::format("\n        Argument{{{}, {}, NumberType({}), {}, {}, {}, {}, {}, {}, {}}}",
                       initialiser(argument.name), initialiser(argument.axes),
                       static_cast<int>(argument.type), initialiser(argument.low),
                       initialiser(argument.high), initialiser(argument.of),
                       initialiser(argument.row_noun), initialiser(argument.choices),
                       argument.size ? std::to_string(*argument.size) : "std::nullopt",
                       initialiser(argument.also));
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

// Adds a source file, all that it includes, and each header's own source file. Kattis compiles a
// validator's files with no include path, so they go side by side and their includes lose the
// folder.
void add_source(std::map<std::string, std::string>& sources, std::string_view path) {
    constexpr std::string_view include = "#include \"";
    const auto [place, fresh] = sources.emplace(base_name(path), export_files().at(path));
    if (!fresh) {
        return;
    }
    std::string& code = place->second;
    for (auto at = code.find(include); at != code.npos; at = code.find(include, at)) {
        at += include.size();
        const std::string header = code.substr(at, code.find('"', at) - at);
        add_source(sources, header);
        code.erase(at, folder_part(header).size());
    }
    if (const std::string own = replaced(path, ".hpp", ".cpp"); export_files().contains(own)) {
        add_source(sources, own);
    }
}

}  // namespace

std::vector<ZipMember> kattis_validators(const Exercise& exercise) {
    std::vector<ZipMember> files;
    const auto add = [&](const std::string& folder, std::initializer_list<std::string_view> paths) {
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
         "checker/compare.cpp", "checker/layout.cpp"});
    return files;
}

}  // namespace lookback
