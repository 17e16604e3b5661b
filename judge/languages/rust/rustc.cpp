#include "judge/languages/rust/rustc.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/languages/failure.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace rustc {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_errors = 8;
const std::string driver_library = own_folder + "liblookback_driver.rlib";

// The driver as a library. At opt-level 1, rustc lets a submission reuse the library's instances of
// generic functions, which shortens its compilation.
std::string driver_for(const Toolchain& rustc, const Containment& containment) {
    return cached_for_toolchain(rustc, driver_library, [&] {
        const Compilation compilation{
            own_files(".rs"),
            {own_folder + "rust_driver.rs", "-o", compiler_output, "--edition=2021",
             "--crate-type=rlib", "--crate-name=lookback_driver", "--cap-lints=allow",
             "-Copt-level=1", "-Ccodegen-units=1"}};
        return compile_own_code(rustc, compilation, containment);
    });
}

std::vector<std::string> options_for(RustJob::Goal goal) {
    switch (goal) {
        case RustJob::Goal::check:
            return {"--crate-type=lib", "--emit=metadata"};
        case RustJob::Goal::function:
            return {"-Copt-level=1", "-Cstrip=symbols", "-Cprefer-dynamic"};
        case RustJob::Goal::program:
            return {"-Copt-level=2", "-Cstrip=symbols"};
        case RustJob::Goal::debug:
            break;
    }
    // Not the shared standard library: Debian's is stripped, and then a backtrace is empty.
    return {"-Copt-level=0", "-Cdebuginfo=1"};
}

// Whether rustc proposes an edit, as it does for a misspelt name or a forgotten `use`.
bool has_suggestion(const Json& error) {
    return std::ranges::any_of(error.at("children"), [](const Json& child) {
        return std::ranges::any_of(child.at("spans"), [](const Json& span) {
            return span.at("suggested_replacement").is_string();
        });
    });
}

// A forgotten `use` of one of these would look like a missing crate, since older compilers propose
// no edit for it.
bool is_standard_module(std::string_view name) {
    return is_one_of(name, {"cmp", "collections", "consts", "env", "fmt", "fs", "io", "iter", "mem",
                            "ops", "process", "thread", "time"});
}

// The crate that an error is about: an unknown first part of a path, in lower case.
std::optional<std::string> missing_crate(const Json& error) {
    const std::string code = error.at("code").is_null() ? "" : error.at("code").at("code");
    const Json& spans = error.at("spans");
    const auto span = std::ranges::find(
        spans, true, [](const Json& one) { return one.at("is_primary").get<bool>(); });
    if (!is_one_of(code, {"E0432", "E0433", "E0463"}) || span == spans.end() ||
        span->at("text").empty() || (code == "E0433" && has_suggestion(error))) {
        return std::nullopt;
    }
    const Json& place = span->at("text").front();
    const std::string line = place.at("text");
    const std::size_t start =
        std::min(place.at("highlight_start").get<std::size_t>() - 1, line.size());
    std::string name = line.substr(start, place.at("highlight_end").get<std::size_t>() - 1 - start);
    if (code == "E0463") {
        name = replaced(name, "extern crate ", "");
        name.resize(std::min(name.find_first_of(" ;"), name.size()));
    }
    const bool is_crate =
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos &&
        !line.substr(0, start).ends_with("::") && !contains(line, "std::{") &&
        !is_one_of(name, {"", "crate", "self", "super"}) && !is_standard_module(name);
    return is_crate ? std::optional(name) : std::nullopt;
}

}  // namespace
}  // namespace rustc

Toolchain find_rustc() {
    for (const fs::path& found : find_programs("rustc")) {
        const std::string answer = ask_program({found, "--print=sysroot", "--print=target-libdir"});
        const auto folders = lines_of(answer);
        if (folders.size() == 2 && fs::exists(fs::path(folders[0]) / "bin/rustc")) {
            Toolchain rustc = installed_at(fs::path(folders[0]) / "bin/rustc");
            append(rustc.readable, find_compiler("gcc", "gcc").readable);
            // A function is linked to the shared standard library, which is quicker than copying
            // it.
            rustc.environment = {fmt::format("LD_LIBRARY_PATH={}", folders[1]),
                                 "ONLINE_JUDGE=true"};
            return rustc;
        }
    }
    throw_not_installed("rustc", "rustc");
}

Compiled run_rustc(const RustJob& job, const BuildSettings& settings) {
    const Toolchain rustc = find_rustc();
    Compilation compilation{job.files, rustc::options_for(job.goal)};
    compilation.files.push_back(
        {rustc::driver_library, rustc::driver_for(rustc, settings.containment)});
    append(compilation.arguments,
           {job.files.front().name, "-o", compiler_output, "--edition=" + job.edition,
            "--crate-name=solution", "--extern=lookback_driver=" + rustc::driver_library,
            "--cfg=ONLINE_JUDGE", "--cap-lints=allow", "--error-format=json", "-Ccodegen-units=1",
            "-Clinker=" + find_compiler("gcc", "gcc").program.string()});
    append(compilation.arguments, settings.compiler_flags);
    return run_compiler_cached(rustc, compilation, settings.containment);
}

std::string rust_errors(const Compiled& failure) {
    if (failure.exhausted) {
        return failure.messages;
    }
    std::string errors;
    std::string other_messages;
    std::size_t count = 0;
    for (const std::string_view line : lines_of(failure.messages)) {
        const auto message = rustc::Json::parse(line, nullptr, false);
        if (!message.contains("rendered")) {
            other_messages.append(line).push_back('\n');
        } else if (message.at("spans").empty()) {
            other_messages += message.at("rendered").get<std::string>();
        } else if (const auto crate = rustc::missing_crate(message)) {
            throw MissingPackage(*crate);
        } else if (++count <= rustc::most_errors) {
            errors += message.at("rendered").get<std::string>();
        }
    }
    if (errors.empty()) {
        throw_compiler_fault(find_rustc(), other_messages);
    }
    return errors;
}

Launch launch_rust(const Compiled& compiled, const BuildSettings& settings,
                   const std::vector<std::string>& variables) {
    Toolchain rustc = find_rustc();
    append(rustc.environment, variables);
    const std::string name = own_folder + "solution";
    return {.files = {{name, compiled.output.value()}},
            .invocation = {{name}, rustc.environment},
            .readable = rustc.readable,
            .containment = settings.containment,
            .needs_full_stack = true};
}

}  // namespace lookback
