#include "judge/languages/native.hpp"

#include <fmt/core.h>

#include <mutex>
#include <set>

#include "judge/languages/cache.hpp"
#include "judge/languages/cpp_outline.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback {
namespace {

// The object file that starts an executable of the given form.
SourceFile start_object(const Toolchain& gcc, Form form, const Containment& containment) {
    const bool function = form == Form::function;
    const SourceFile start = own_file(function ? "function_driver.cpp" : "program_start.c");
    const auto make = [&] {
        return run_gcc_on_own_code(
            gcc,
            {{start, own_file("adapter.hpp"), own_file("large_stack.h")},
             {"-c", "-O1", fmt::format("-DLOOKBACK_STACK_BYTES={}", Limits().stack_bytes), "-x",
              function ? "c++" : "c", start.name}},
            containment);
    };
    return {own_folder + "start.o",
            cache::find_or_make(digest({build_id(), gcc.identity, start.name}), make)};
}

std::vector<std::string> link_arguments(Form form, const std::string& start) {
    std::vector<std::string> arguments{
        "-x", "none", start, "-Wl,--wrap=main", "-s", "-lm", "-fno-use-linker-plugin"};
    if (fs::exists("/usr/bin/ld.gold")) {
        arguments.emplace_back("-fuse-ld=gold");
    }
    // A program starts once per case, so a longer link pays for itself.
    if (form == Form::program) {
        arguments.emplace_back("-static");
    }
    return arguments;
}

// Those that are neither included by another file nor programs of their own.
std::vector<std::string> helpers_to_compile(const Source& source) {
    std::vector<std::string> names;
    for (const SourceFile& helper : source.helpers) {
        const std::string quoted = fs::path(helper.name).filename().string() + '"';
        const auto includes = [&](std::string_view code) { return contains(code, quoted); };
        if (language_of(helper.name, "") == source.language && !any_file(source, includes) &&
            !outline_cpp(helper.contents).has_main) {
            names.push_back("./" + helper.name);
        }
    }
    return names;
}

// A compile error is the student's only if the same toolchain builds a correct file.
void require_working_toolchain(const BuildRequest& request, const Toolchain& gcc) {
    static std::mutex mutex;
    static std::set<std::string> working;
    const std::lock_guard lock(mutex);
    if (working.contains(gcc.identity)) {
        return;
    }
    const SourceFile start = start_object(gcc, Form::program, request.containment);
    Compilation canary{{start, {"canary.c", "#include <errno.h>\nint main() { return 0; }"}},
                       link_arguments(Form::program, start.name)};
    canary.arguments.insert(canary.arguments.begin(), "canary.c");
    run_gcc_on_own_code(gcc, canary, request.containment);
    working.insert(gcc.identity);
}

}  // namespace

bool lacks_main(const Compiled& compiled) {
    return contains(compiled.errors, "undefined reference to 'main'") ||
           contains(compiled.errors, "undefined reference to `main'");
}

Compiled compile_and_link(const BuildRequest& request, const Toolchain& gcc, Form form,
                          const SourceFile& main, const Compilation& options) {
    const Source& source = request.source;
    const SourceFile start = start_object(gcc, form, request.containment);
    const auto attempt = [&](const std::vector<std::string>& more) {
        Compilation compilation = options;
        auto& [files, arguments, linked] = compilation;
        files.insert(files.end(), source.helpers.begin(), source.helpers.end());
        files.insert(files.end(), {main, start});
        arguments.insert(arguments.end(), {"-x", source.language == Language::c ? "c" : "c++"});
        arguments.push_back(main.name);
        for (const auto& part : {more, link_arguments(form, start.name)}) {
            arguments.insert(arguments.end(), part.begin(), part.end());
        }
        return run_gcc(gcc, compilation, request.containment);
    };
    // Lets the compiler drop what is never called, such as a demo, before optimising it.
    Compiled alone = attempt({"-fwhole-program"});
    if (contains(alone.errors, "undefined reference")) {
        if (const auto helpers = helpers_to_compile(source); !helpers.empty()) {
            return attempt(helpers);
        }
    }
    return alone;
}

Built build_native(const BuildRequest& request, std::string no_function_hint,
                   const std::function<NativeBuild(const Toolchain&)>& compile) {
    const Toolchain gcc = find_toolchain(request.source.language);
    // An uncontained compiler may have read any file.
    const std::string key = digest(
        {build_id(), gcc.identity, source_digest(request.source), to_string(request.containment)});
    // The last byte tells the form.
    std::optional<std::string> entry = cache::find(key);
    if (!entry) {
        auto [form, compiled] = compile(gcc);
        if (!compiled.output) {
            require_working_toolchain(request, gcc);
            return {.errors = abridged(trimmed(compiled.errors), 4000)};
        }
        entry = std::move(*compiled.output) + static_cast<char>(form);
        cache::keep(key, *entry);
    }
    const auto form = static_cast<Form>(entry->back());
    entry->pop_back();
    Launch launch{.invocation = {{"./solution"}},
                  .readable = gcc.readable,
                  .containment = request.containment,
                  .no_function_hint = std::move(no_function_hint),
                  .driver_runs_first = false};
    launch.files.push_back({"solution", std::move(*entry)});
    return ready(form, std::move(launch));
}

Built build_c(const BuildRequest& request) {
    return build_native(request, "", [&](const Toolchain& gcc) {
        Compiled compiled = compile_and_link(request, gcc, Form::program, request.source.main,
                                             {.arguments = {"-std=gnu17", "-O2"}});
        if (lacks_main(compiled)) {
            compiled.errors =
                "the file has no main. C is graded as a program that reads a case and prints the "
                "weights";
        }
        return NativeBuild{Form::program, std::move(compiled)};
    });
}

}  // namespace lookback
