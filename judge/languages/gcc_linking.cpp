#include "judge/languages/gcc_linking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "judge/languages/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// It links in a third of the default linker's time.
constexpr std::string_view quick_linker = "-fuse-ld=gold";
// A program starts once per case, so a longer link pays for itself.
constexpr std::string_view quick_start = "-static";

Compilation trivial_program(const std::vector<std::string>& options) {
    Compilation compilation{
        {{"trivial.c", "#include <errno.h>\nint main(void) { return errno; }\n"}}, options};
    compilation.arguments.insert(compilation.arguments.end(), {"trivial.c", "-o", compiler_output});
    return compilation;
}

// Not every toolchain comes with gold or with static libraries.
bool links_with(const GccJob& job, const std::vector<std::string>& options) {
    const std::string key =
        digest({build_id(), job.gcc.identity, fmt::format("{}", fmt::join(options, " "))});
    return !cache::find_or_make(key, [&]() -> std::string {
                if (run_compiler(job.gcc, trivial_program(options), job.settings.containment)
                        .output) {
                    return "yes";
                }
                require_working_gcc(job);
                return "";
            }).empty();
}

SourceFile start_object(const GccJob& job) {
    const SourceFile start =
        own_file(job.trailer.empty() ? "program_start.c" : "function_driver.cpp");
    const bool is_c = job.source.language == Language::c;
    const char* variant = job.checked ? "-DLOOKBACK_CHECKED" : "-DLOOKBACK_PLAIN";
    const auto make = [&] {
        return compile_own_code(
            job.gcc,
            {{start, own_file("adapter.hpp"), own_file("start.h"), own_file("crash_report.h")},
             {"-c", "-O1", is_c ? "-std=gnu17" : "-std=gnu++17", variant,
              fmt::format("-DLOOKBACK_STACK_BYTES={}", Limits().stack_bytes), "-x",
              is_c ? "c" : "c++", start.name, "-o", compiler_output}},
            job.settings.containment);
    };
    return {own_folder + "start.o",
            cache::find_or_make(digest({build_id(), job.gcc.identity, start.name, variant}), make)};
}

}  // namespace

void add_linking(Compilation& compilation, const GccJob& job) {
    compilation.files.push_back(start_object(job));
    auto& arguments = compilation.arguments;
    arguments.insert(arguments.end(), {"-x", "none", compilation.files.back().name, "-o",
                                       compiler_output, "-Wl,--wrap=main", "-lm", "-lpthread",
                                       "-fno-use-linker-plugin", job.checked ? "-no-pie" : "-s"});
    std::vector<std::string> optional{std::string(quick_linker)};
    if (!links_with(job, optional)) {
        optional.clear();
    }
    optional.emplace_back(quick_start);
    // An engineer's flags may name libraries that are only shared.
    if (!job.trailer.empty() || job.checked || !job.settings.compiler_flags.empty() ||
        !links_with(job, optional)) {
        optional.pop_back();
    }
    arguments.insert(arguments.end(), optional.begin(), optional.end());
}

void require_working_gcc(const GccJob& job) {
    static std::mutex mutex;
    static std::set<std::string> working;
    const std::lock_guard lock(mutex);
    if (!working.contains(job.gcc.identity)) {
        compile_own_code(job.gcc, trivial_program({}), job.settings.containment);
        working.insert(job.gcc.identity);
    }
}

std::vector<std::string> helpers_to_link(const Source& source) {
    std::set<std::string> included;
    std::vector<std::string> names;
    const auto note_includes = [&](const CppOutline& outline) {
        included.insert(outline.quoted_includes.begin(), outline.quoted_includes.end());
    };
    note_includes(outline_cpp(source.main.contents));
    for (const SourceFile& helper : source.helpers) {
        const CppOutline outline = outline_cpp(helper.contents);
        note_includes(outline);
        if (language_of(helper.name, "") == source.language && outline.main() == nullptr) {
            names.push_back("./" + helper.name);
        }
    }
    std::erase_if(names, [&](const std::string& name) {
        return included.contains(std::string(base_name(name)));
    });
    return names;
}

std::string linker_errors(std::string_view output, const Source& source) {
    std::string placed;
    std::string unplaced;
    for (std::string_view line : lines_of(output)) {
        // The default linker puts its own name first.
        if (const std::size_t end = line.find("ld: "); end < line.find(' ')) {
            line.remove_prefix(end + 4);
        }
        const std::size_t colon = line.find(':');
        const std::string_view file = line.substr(0, colon);
        const auto is_named = [&](const SourceFile& one) { return one.name == file; };
        if (is_named(source.main) || std::ranges::any_of(source.helpers, is_named)) {
            placed.append(line).push_back('\n');
        } else if (const std::size_t cause = line.find(": ");
                   cause != std::string_view::npos && file != "collect2") {
            // What comes first is the random name of an object file.
            unplaced.append(line.substr(cause + 2)).push_back('\n');
        }
    }
    return (placed.empty() ? unplaced : placed) +
           "An undefined reference is to something that neither the file nor the standard library "
           "defines.";
}

}  // namespace lookback
