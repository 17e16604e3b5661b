#include "judge/languages/gcc/gcc_command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/languages/gcc/cpp_trailer.hpp"
#include "judge/languages/gcc/gcc_linking.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// Distributions keep Eigen in a folder that the compiler does not search by itself.
const Options cpp_options{"-ftemplate-backtrace-limit=3", "-idirafter", "/usr/include/eigen3"};

// For finding the line of a crash. -Xpreprocessor hands the sanitizers straight to the compiler
// proper, so that their library is not linked: driver/crash_report.h takes its place.
const Options run_time_checks{"-O0", "-D_GLIBCXX_ASSERTIONS", "-Xpreprocessor",
                              "-fsanitize=return,bounds,integer-divide-by-zero,null,vla-bound"};

// Supplied headers come before the file's own `#define NDEBUG`, so their `assert` would ignore it.
// This `assert` checks for NDEBUG wherever it is used: if undefined, that expands to its own name.
constexpr std::string_view late_assert = R"(#include <assert.h>
#undef assert
#define lookback_quote(text) #text
#define lookback_expansion(macro) lookback_quote(macro)
#define assert(...) \
    (lookback_expansion(NDEBUG)[0] != 'N' || (__VA_ARGS__) \
         ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __func__))
)";

// Some textbooks teach `void main()`, which C++ refuses and which leaves C's exit status to chance.
// So such a main is renamed, and called by one that returns 0.
constexpr std::string_view void_main_renaming = "#define main main_without_status\n";
constexpr std::string_view void_main_caller = R"(
#undef main
#undef int
int main(int lookback_count, char** lookback_values) {
    ((void (*)(int, char**))main_without_status)(lookback_count, lookback_values);
    return 0;
}
)";

// A kernel's own main is renamed, so that the linker drops it along with whatever only it needs.
constexpr std::string_view kernel_main_renaming = "#define main main_of_the_file\n";

void put_before(Compilation& compilation, const SourceFile& header) {
    compilation.files.push_back(header);
    append(compilation.arguments, {"-include", header.name});
}

// The options that decide what headers mean, which a precompiled header must share.
Options meaning_options(const GccJob& job) {
    Options options = job.dialect.options;
    options.emplace_back("-DONLINE_JUDGE");
    return options;
}

Compilation compilation_of(const GccJob& job, const Options& more) {
    Compilation compilation{job.source.helpers, meaning_options(job)};
    SourceFile main = job.source.main;
    if (main.contents.starts_with("#!")) {
        main.contents.replace(0, 2, "//");
    }
    std::string trailer = job.trailer;
    if (!job.dialect.supplied.empty()) {
        put_before(compilation, header_including(job.dialect.supplied));
        put_before(compilation, {own_folder + "late_assert.h", std::string(late_assert)});
    }
    if (job.entry == GccJob::Entry::function) {
        put_before(compilation, own_file("adapter.hpp"));
    }
    if (job.dialect.supplies_namespace) {
        put_before(compilation, {own_folder + "namespace.hpp", "using namespace std;\n"});
    }
    if (job.entry == GccJob::Entry::kernel) {
        put_before(compilation, {own_folder + "kernel_main.h", std::string(kernel_main_renaming)});
        append(compilation.arguments,
               {"-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"});
    } else if (job.outline.main() != nullptr && job.outline.main()->returns_void) {
        put_before(compilation, {own_folder + "void_main.h", std::string(void_main_renaming)});
        trailer += void_main_caller;
    }
    if (!trailer.empty()) {
        main.contents += fmt::format("\n\n#line 1 \"{}\"\n{}", trailer_name, trailer);
    }
    Options& arguments = compilation.arguments;
    append(arguments, {"-fmax-errors=8", "-fdiagnostics-color=never"});
    append(arguments, telling_warnings);
    append(arguments, job.checked ? run_time_checks : Options());
    append(arguments, job.is_c() ? Options() : cpp_options);
    append(arguments, {"-x", job.is_c() ? "c" : "c++", main.name});
    append(arguments, more);
    compilation.files.push_back(std::move(main));
    add_linking(compilation, job);
    // Last, so that they override the judge's own, and libraries follow what needs them.
    append(arguments, job.settings.compiler_flags);
    return compilation;
}

// Other options could change what the headers mean, and another source has an opening of its own.
bool may_precompile(const GccJob& job, const Options& more) {
    return !job.is_c() && job.settings.compiler_flags.empty() && !job.checked &&
           std::ranges::all_of(more, [](const auto& word) { return word.starts_with('-'); });
}

}  // namespace

GccResult run_gcc(const GccJob& job, const Options& more) {
    const Compilation plain = compilation_of(job, more);
    const Containment& containment = job.settings.containment;
    const auto compile = [&] {
        Compilation compilation = plain;
        if (may_precompile(job, more)) {
            const Headers& supplied = job.dialect.supplied;
            use_precompiled(
                compilation,
                supplied.empty() ? costly_headers(job.outline.opening_headers) : supplied, job.gcc,
                meaning_options(job), containment);
        }
        return run_compiler(job.gcc, compilation, containment);
    };
    // The cache could not tell when a file outside the submission changes.
    const bool may_cache = paths_in(job.settings.compiler_flags).empty();
    return read_gcc_result(
        may_cache ? compile_cached(job.gcc, plain, containment, compile) : compile(), job.source,
        job.gcc);
}

std::vector<fs::path> paths_in(const Options& flags) {
    std::vector<fs::path> paths;
    for (const std::string& flag : flags) {
        const fs::path path = flag.substr(starts_with_any(flag, {"-I", "-L"}) ? 2 : 0);
        if (path.is_absolute()) {
            paths.push_back(path);
        }
    }
    return paths;
}

}  // namespace lookback
