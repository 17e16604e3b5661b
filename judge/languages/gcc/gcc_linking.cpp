#include "judge/languages/gcc/gcc_linking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/languages/source_cleaning.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/memo.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

Compilation trivial_program(std::vector<std::string> options) {
    append(options, {"trivial.c", "-o", compiler_output});
    return {{{"trivial.c", "#include <errno.h>\nint main(void) { return errno; }\n"}}, options};
}

// Adds `option` if the toolchain links with it. Not every one has gold, or static libraries.
void add_if_it_links(std::vector<std::string>& options, const std::string& option,
                     const GccJob& job) {
    options.push_back(option);
    const auto probe = [&]() -> std::string {
        if (run_compiler(job.gcc, trivial_program(options), job.settings.containment).output) {
            return "yes";
        }
        require_working_gcc(job);
        return "";
    };
    if (cached_for_toolchain(job.gcc, fmt::to_string(fmt::join(options, " ")), probe).empty()) {
        options.pop_back();
    }
}

// The compiled driver for the job's entry.
SourceFile start_object(const GccJob& job) {
    constexpr std::array starts{"program_start.c", "function_driver.cpp", "kernel_driver.c"};
    const SourceFile start = own_file(starts.at(static_cast<std::size_t>(job.entry)));
    std::vector<std::string> options{
        "-c", "-O1", job.is_c() ? "-std=gnu17" : "-std=gnu++17",
        fmt::format("-DLOOKBACK_STACK_BYTES={}", Limits().stack_bytes)};
    append(options, {"-x", job.is_c() ? "c" : "c++", start.name, "-o", compiler_output});
    if (job.reports_crashes()) {
        options.emplace_back("-DLOOKBACK_REPORTS_CRASHES");
    }
    if (job.reads_infinity) {
        options.emplace_back("-DLOOKBACK_READS_INFINITY");
    }
    const auto make = [&] {
        Compilation compilation{own_files(".h .hpp"), options};
        compilation.files.push_back(start);
        return compile_own_code(job.gcc, compilation, job.settings.containment);
    };
    return {own_folder + "start.o",
            cached_for_toolchain(job.gcc, fmt::to_string(fmt::join(options, " ")), make)};
}

}  // namespace

void add_linking(Compilation& compilation, const GccJob& job) {
    compilation.files.push_back(start_object(job));
    auto& arguments = compilation.arguments;
    append(arguments, {"-x", "none", compilation.files.back().name, "-o", compiler_output,
                       "-Wl,--wrap=main", "-lm", "-lpthread", "-fno-use-linker-plugin",
                       job.reports_crashes() ? "-no-pie" : "-s"});
    if (job.reports_crashes()) {
        arguments.emplace_back("-gdwarf-4");
    }
    // gold links in a third of the default linker's time.
    std::vector<std::string> quicker;
    add_if_it_links(quicker, "-fuse-ld=gold", job);
    // A program starts once per case, so a static link pays for itself. But --compiler-flags may
    // name libraries that are only shared.
    if (job.entry == GccJob::Entry::program && !job.checked &&
        job.settings.compiler_flags.empty()) {
        add_if_it_links(quicker, "-static", job);
    }
    append(arguments, quicker);
}

void require_working_gcc(const GccJob& job) {
    static const Memo<bool> working;
    working.get(job.gcc.identity, [&] {
        compile_own_code(job.gcc, trivial_program({}), job.settings.containment);
        return true;
    });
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
    append(names, objects);
    std::vector<std::string> options;
    for (const std::string& name : names) {
        if (!included.contains(std::string(base_name(name)))) {
            const char* language = language_of(name, "") == Language::c ? "c" : "c++";
            append(options, {"-x", is_object_file(name) ? "none" : language, name});
        }
    }
    return options;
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
