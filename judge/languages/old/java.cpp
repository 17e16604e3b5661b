#include <fmt/core.h>

#include "judge/languages/old/builders.hpp"
#include "judge/languages/cache.hpp"
#include "judge/languages/old/java_compiler.hpp"
#include "judge/languages/old/replies.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback::old {
namespace {

// The main file and every helper whose class it names, directly or through another.
std::vector<SourceFile> with_named_helpers(const Source& source) {
    std::vector<SourceFile> needed{source.main};
    std::vector<SourceFile> rest = source.helpers;
    for (std::size_t index = 0; index < needed.size(); ++index) {
        std::erase_if(rest, [&](const SourceFile& helper) {
            const std::string file = fs::path(helper.name).filename();
            const std::string type = file.substr(0, file.find_first_of(".- ("));
            const std::string& code = needed[index].contents;
            const bool named = language_of(file, "") == Language::java && contains(code, type) &&
                               !contains(code, "class " + type + " ");
            if (named) {
                needed.push_back(helper);
            }
            return named;
        });
    }
    return needed;
}

std::optional<std::string> java_errors(std::string_view replies) {
    const auto parsed = parse_replies(replies);
    if (!parsed.empty() && parsed.front().kind == Reply::Kind::syntax_error) {
        return abridged(trimmed(parsed.front().payload), 4000);
    }
    return std::nullopt;
}

std::string compile_classes(const BuildRequest& request, const Toolchain& jdk) {
    const Source& source = request.source;
    const std::string key = digest({build_id(), jdk.identity, source_digest(source)});
    if (auto cached = cache::find(key)) {
        return std::move(*cached);
    }
    std::string replies = compile_java(jdk, {source.main}, request.containment);
    if (java_errors(replies)) {
        if (const auto files = with_named_helpers(source); files.size() > 1) {
            replies = compile_java(jdk, files, request.containment);
        }
    }
    if (!java_errors(replies)) {
        cache::keep(key, replies);
    }
    return replies;
}

}  // namespace

Built build_java(const BuildRequest& request) {
    const Toolchain jdk = find_toolchain(Language::java);
    const std::string replies = compile_classes(request, jdk);
    if (auto errors = java_errors(replies)) {
        return {.errors = std::move(*errors)};
    }
    Launch program = launch_java(jdk, request.limits, request.containment);
    std::vector<std::string> arguments{"lookback.Driver"};
    for (SourceFile& file : class_files(replies)) {
        if (file.name.starts_with("lookback/") || file.name.starts_with("java/") ||
            file.name.size() > 200 || arguments.size() > 200) {
            return {.errors = "it has over 200 classes, or one whose name is reserved or too long"};
        }
        arguments.push_back(replaced(fs::path(file.name).replace_extension().string(), "/", "."));
        program.files.push_back(std::move(file));
    }
    Launch driver = program;
    driver.invocation.arguments.insert(driver.invocation.arguments.end(), arguments.begin(),
                                       arguments.end());
    bool has_main = true;
    Built built = build_by_loading(request.limits, driver, [&](const Loaded& loaded) {
        program.invocation.arguments.push_back(loaded.program.value_or(""));
        has_main = !program.invocation.arguments.back().empty();
        return program;
    });
    if (!has_main) {
        return {.errors = fmt::format("{} that takes a double[] and a double[][], and no main",
                                      no_function)};
    }
    return built;
}

}  // namespace lookback::old
