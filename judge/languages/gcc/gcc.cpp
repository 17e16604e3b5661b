#include "judge/languages/gcc/gcc.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/languages/gcc/cpp_trailer.hpp"
#include "judge/languages/gcc/gcc_crash.hpp"
#include "judge/languages/gcc/gcc_linking.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using Failure = GccResult::Failure;
using Options = std::vector<std::string>;

// Distributions keep Eigen in a folder that the compiler does not search by itself.
const Options cpp_options{"-ftemplate-backtrace-limit=3", "-idirafter", "/usr/include/eigen3"};

// Passed straight to the compiler proper, so that the sanitizers' own library is not linked.
const Options run_time_checks{"-O0", "-D_GLIBCXX_ASSERTIONS", "-Xpreprocessor",
                              "-fsanitize=return,bounds,integer-divide-by-zero,null,vla-bound"};

// Supplied headers come before the file's own `#define NDEBUG`, so their `assert` would ignore it.
// This one looks where it is used: an undefined NDEBUG expands to its own name.
constexpr std::string_view late_assert = R"(#include <assert.h>
#undef assert
#define lookback_quote(text) #text
#define lookback_expansion(macro) lookback_quote(macro)
#define assert(...) \
    (lookback_expansion(NDEBUG)[0] != 'N' || (__VA_ARGS__) \
         ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __func__))
)";

// Some textbooks teach `void main()`, which leaves C's exit status to chance and is no C++.
constexpr std::string_view void_main_renaming = "#define main main_without_status\n";
constexpr std::string_view void_main_caller = R"(
#undef main
#undef int
int main(int lookback_count, char** lookback_values) {
    ((void (*)(int, char**))main_without_status)(lookback_count, lookback_values);
    return 0;
}
)";

// The linker then drops the file's own main, and with it whatever only that needs.
constexpr std::string_view kernel_main_renaming = "#define main main_of_the_file\n";

// The files and folders outside the submission that an engineer's flags name, as "-I/opt/include"
// does.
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

void append_options(Options& options, const Options& more) {
    options.insert(options.end(), more.begin(), more.end());
}

void put_before(Compilation& compilation, const SourceFile& header) {
    compilation.files.push_back(header);
    append_options(compilation.arguments, {"-include", header.name});
}

// The options that decide what headers mean.
Options meaning_options(const GccJob& job) {
    Options options = job.dialect.options;
    options.emplace_back("-DONLINE_JUDGE");
    return options;
}

// `more` are further sources or options.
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
        append_options(compilation.arguments,
                       {"-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"});
    } else if (job.outline.main() != nullptr && job.outline.main()->returns_void) {
        put_before(compilation, {own_folder + "void_main.h", std::string(void_main_renaming)});
        trailer += void_main_caller;
    }
    if (!trailer.empty()) {
        main.contents += fmt::format("\n\n#line 1 \"{}\"\n{}", trailer_name, trailer);
    }
    Options& arguments = compilation.arguments;
    append_options(arguments, {"-fmax-errors=8", "-fdiagnostics-color=never"});
    append_options(arguments, telling_warnings);
    append_options(arguments, job.checked ? run_time_checks : Options());
    const bool is_c = job.source.language == Language::c;
    append_options(arguments, is_c ? Options() : cpp_options);
    append_options(arguments, {"-x", is_c ? "c" : "c++", main.name});
    append_options(arguments, more);
    compilation.files.push_back(std::move(main));
    add_linking(compilation, job);
    // Last, so that they override the judge's own, and libraries follow what needs them.
    append_options(arguments, job.settings.compiler_flags);
    return compilation;
}

Compiled run_gcc(const GccJob& job, const Options& more) {
    const Compilation plain = compilation_of(job, more);
    const Containment& containment = job.settings.containment;
    // The cache could not tell when such files change.
    if (!paths_in(job.settings.compiler_flags).empty()) {
        return run_compiler(job.gcc, plain, containment);
    }
    return compile_cached(job.gcc, plain, containment, [&] {
        Compilation compilation = plain;
        // Other options could change what the headers mean, and other sources open differently.
        const bool is_alone =
            std::ranges::all_of(more, [](const auto& word) { return word.starts_with('-'); });
        if (job.source.language == Language::cpp && job.settings.compiler_flags.empty() &&
            !job.checked && is_alone) {
            const Headers& supplied = job.dialect.supplied;
            use_precompiled_opening(compilation,
                                    supplied.empty() ? job.outline.opening_headers : supplied,
                                    job.gcc, meaning_options(job), containment);
        }
        return run_compiler(job.gcc, compilation, containment);
    });
}

GccResult compile_with(const GccJob& job, const Options& more) {
    return read_gcc_result(run_gcc(job, more), job.source, job.gcc);
}

}  // namespace

GccJob::GccJob(Toolchain gcc, Source source, BuildSettings settings)
    : gcc(std::move(gcc)),
      source(std::move(source)),
      settings(std::move(settings)),
      outline(outline_cpp(this->source.main.contents)) {
    std::ranges::copy(paths_in(this->settings.compiler_flags),
                      std::back_inserter(this->gcc.readable));
}

bool GccJob::has_address_sanitizer() const {
    return std::ranges::any_of(settings.compiler_flags, [](const std::string& flag) {
        return flag.starts_with("-fsanitize=") && has_word(flag, "address");
    });
}

std::vector<Dialect> c_dialects() {
    const Options c17{"-std=gnu17", "-O2"};
    return {
        {c17},
        {c17, {"float.h", "limits.h", "math.h", "stdbool.h", "stdio.h", "stdlib.h", "string.h"}}};
}

// Each try costs a compilation, so a program is spared those that it does not mention.
std::vector<std::string> names_to_try(const GccJob& job, const Signature& signature) {
    std::vector<std::string> names;
    for (const std::string& name :
         {signature.function, snake_case(signature.function), camel_case(signature.function)}) {
        const auto mentions = [&](std::string_view code) { return has_word(code, name); };
        if (std::ranges::count(names, name) == 0 &&
            (job.outline.main() == nullptr || any_file(job.source, mentions))) {
            names.push_back(name);
        }
    }
    return names;
}

bool is_library_name(const GccJob& job, const std::string& name) {
    std::string code = "#include <math.h>\n#include <stdlib.h>\n";
    for (const std::string_view line : lines_of(job.source.main.contents)) {
        for (const std::string& header : outline_cpp(line).opening_headers) {
            code += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
        }
    }
    code += job.source.language == Language::c
                ? fmt::format("void* address = (void*){};\n", name)
                : fmt::format("using namespace std;\nnamespace probe {{ using ::{}; }}\n", name);
    Source source{job.source.language,
                  {job.source.main.name, code + "int main(void) { return 0; }\n"}};
    GccJob probe(job.gcc, std::move(source), job.settings);
    probe.dialect = job.dialect;
    return compile_and_link(probe).failure == Failure::none;
}

bool defines_function(const Source& source, const std::string& name) {
    return any_file(source, [&](std::string_view code) {
        return std::ranges::any_of(outline_cpp(code).functions, [&](const CppFunction& function) {
            return function.name == name && function.has_body;
        });
    });
}

Toolchain find_gcc(std::string_view name) {
    Toolchain gcc = find_compiler(name, name);
    // conda's GCC is a cross compiler by name, such as x86_64-conda-linux-gnu-g++, and keeps its
    // headers and libraries in a folder of that name.
    const std::string program = gcc.program.filename();
    if (const std::size_t end = program.rfind(fmt::format("-{}", name)); end != std::string::npos) {
        gcc.readable.push_back(prefix_of(gcc.program) / program.substr(0, end));
    }
    return gcc;
}

GccResult compile_and_link(const GccJob& job) {
    // Lets the compiler drop what is never called before optimising it.
    GccResult alone = compile_with(job, {"-fwhole-program"});
    if (alone.failure != Failure::linking) {
        return alone;
    }
    // The student's other sources join in only now. Line numbers let the linker name a line.
    Options more;
    for (const std::string& name : helpers_to_link(job.source)) {
        const auto language = language_of(name, "");
        append_options(more, {"-x",
                              !language                 ? "none"
                              : language == Language::c ? "c"
                                                        : "c++",
                              name});
    }
    more.emplace_back("-gdwarf-4");
    GccResult together = compile_with(job, more);
    if (together.failure == Failure::linking) {
        together.messages = linker_errors(together.messages, job.source);
    }
    return together;
}

GccResult compile_in_first_dialect(GccJob& job, std::span<const Dialect> dialects) {
    std::optional<GccResult> best;
    Dialect best_dialect;
    for (const Dialect& dialect : dialects) {
        job.dialect = dialect;
        GccResult result = compile_and_link(job);
        if (result.failure != Failure::source && result.first_error_line == 0) {
            return result;
        }
        // Whichever dialect the student had in mind gets furthest, with the fewest errors. With no
        // error in the main file, the line is 0, and wraps around to the furthest of all.
        const auto reach = [](const GccResult& one) {
            return std::pair(one.first_error_line - 1, -static_cast<long>(one.error_count));
        };
        if (!best || reach(result) > reach(*best)) {
            best = std::move(result);
            best_dialect = dialect;
        }
    }
    job.dialect = best_dialect;
    return std::move(best).value();
}

std::string errors_for_student(const GccJob& job, const GccResult& result) {
    require_working_gcc(job);
    return result.messages;
}

Launch launch_executable(const GccJob& job, const GccResult& result, const Options& arguments) {
    Launch launch{.files = {{"solution", result.executable}},
                  .invocation = {.arguments = {"./solution"}, .flushes = true},
                  .readable = job.gcc.readable,
                  .containment = job.settings.containment,
                  .driver_runs_first = false,
                  .address_sanitizer = job.has_address_sanitizer()};
    append_options(launch.invocation.arguments, arguments);
    return launch;
}

Reading gcc_reading(const GccJob& job, const GccResult& result, const Signature& signature,
                    const Options& arguments) {
    Reading reading{.form = arguments.empty() ? Form::program : Form::function,
                    .launch = launch_executable(job, result, arguments),
                    .warnings = result.messages};
    if (!job.dialect.supplied.empty()) {
        reading.notes.push_back(
            fmt::format("The file does not compile as it is, so the common standard headers{} were "
                        "put before it.",
                        job.dialect.supplies_namespace ? " and `using namespace std;`" : ""));
    }
    if (job.reports_crashes()) {
        reading.launch.tidy_traceback = without_addresses;
    }
    reading.locate_crash = [=, form = reading.form](const Input& input, const Limits& limits) {
        return locate_gcc_crash(job, [&](const GccJob& checked, const GccResult& built) {
            return run_once(form, launch_executable(checked, built, arguments), signature, input,
                            limits);
        });
    };
    return reading;
}

PlainProgram plain_gcc_program(GccJob job, std::span<const Dialect> dialects) {
    const GccResult result = compile_in_first_dialect(job, dialects);
    if (result.failure != Failure::none) {
        return {.errors = errors_for_student(job, result)};
    }
    return {launch_executable(job, result)};
}

}  // namespace lookback
