#include "judge/languages/gcc/gcc_linking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "judge/languages/source_cleaning.hpp"
#include "judge/support/cache.hpp"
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
    constexpr std::array starts{"program_start.c", "function_driver.cpp", "kernel_driver.c"};
    const SourceFile start = own_file(starts.at(static_cast<std::size_t>(job.entry)));
    const bool is_c = job.source.language == Language::c;
    std::vector<std::string> options{"-c",
                                     "-O1",
                                     is_c ? "-std=gnu17" : "-std=gnu++17",
                                     fmt::format("-DLOOKBACK_STACK_BYTES={}", Limits().stack_bytes),
                                     "-x",
                                     is_c ? "c" : "c++",
                                     start.name,
                                     "-o",
                                     compiler_output};
    if (job.reports_crashes()) {
        options.emplace_back("-DLOOKBACK_REPORTS_CRASHES");
    }
    if (job.reads_infinity) {
        options.emplace_back("-DLOOKBACK_READS_INFINITY");
    }
    const auto make = [&] {
        Compilation compilation{{start}, options};
        for (const auto& [name, contents] : driver_files()) {
            if (ends_with_any(name, {".h", ".hpp"})) {
                compilation.files.push_back(own_file(name));
            }
        }
        return compile_own_code(job.gcc, compilation, job.settings.containment);
    };
    const std::string key =
        digest({build_id(), job.gcc.identity, fmt::to_string(fmt::join(options, " "))});
    return {own_folder + "start.o", cache::find_or_make(key, make)};
}

}  // namespace

void add_linking(Compilation& compilation, const GccJob& job) {
    compilation.files.push_back(start_object(job));
    auto& arguments = compilation.arguments;
    arguments.insert(
        arguments.end(),
        {"-x", "none", compilation.files.back().name, "-o", compiler_output, "-Wl,--wrap=main",
         "-lm", "-lpthread", "-fno-use-linker-plugin", job.reports_crashes() ? "-no-pie" : "-s"});
    if (job.reports_crashes()) {
        arguments.emplace_back("-gdwarf-4");
    }
    std::vector<std::string> optional{std::string(quick_linker)};
    if (!links_with(job, optional)) {
        optional.clear();
    }
    optional.emplace_back(quick_start);
    // An engineer's flags may name libraries that are only shared.
    if (job.entry != GccJob::Entry::program || job.checked ||
        !job.settings.compiler_flags.empty() || !links_with(job, optional)) {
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
    std::vector<std::string> objects;
    const auto note_includes = [&](const CppOutline& outline) {
        included.insert(outline.quoted_includes.begin(), outline.quoted_includes.end());
    };
    note_includes(outline_cpp(source.main.contents));
    for (const SourceFile& helper : source.helpers) {
        if (is_object_file(helper.name)) {
            objects.push_back("./" + helper.name);
            continue;
        }
        const CppOutline outline = outline_cpp(helper.contents);
        note_includes(outline);
        const auto language = language_of(helper.name, "");
        if ((language == source.language || language == Language::c) && outline.main() == nullptr) {
            names.push_back("./" + helper.name);
        }
    }
    // An object beside its own source would define everything twice.
    std::erase_if(objects, [&](const fs::path& object) {
        const auto is_its_source = [&](const fs::path& name) {
            return name.stem() == object.stem();
        };
        return is_its_source(source.main.name) || std::ranges::any_of(names, is_its_source);
    });
    names.insert(names.end(), objects.begin(), objects.end());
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
