#include "judge/languages/gcc/gcc.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/languages/gcc/gcc_command.hpp"
#include "judge/languages/gcc/gcc_linking.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using Failure = GccResult::Failure;

std::vector<Dialect> c_dialects() {
    const Options c17{"-std=gnu17", "-O2"};
    return {
        {c17},
        {c17, {"float.h", "limits.h", "math.h", "stdbool.h", "stdio.h", "stdlib.h", "string.h"}}};
}

// Only those that could make a difference to this file. C++17 comes first because its headers
// compile in two thirds of the time.
std::vector<Dialect> cpp_dialects(const CppOutline& outline) {
    const Options cpp17{"-std=gnu++17", "-O1"};
    const Options cpp20{"-std=gnu++20", "-O1"};
    const Headers common{"algorithm",  "array",   "cassert",  "cfloat",    "climits", "cmath",
                         "cstddef",    "cstdint", "cstdio",   "cstdlib",   "cstring", "deque",
                         "functional", "iomanip", "iostream", "iterator",  "limits",  "map",
                         "numeric",    "set",     "sstream",  "stdexcept", "string",  "utility",
                         "valarray",   "vector"};
    std::vector<Dialect> dialects{{cpp17}, {cpp20}};
    if (outline.mentions_std) {
        dialects.push_back({cpp17, common});
    }
    if (!outline.uses_namespace_std) {
        dialects.push_back({cpp17, common, true});
    }
    dialects.push_back({cpp20, {"bits/stdc++.h"}, !outline.uses_namespace_std});
    return dialects;
}

std::vector<Dialect> dialects_of(const GccJob& job) {
    return job.is_c() ? c_dialects() : cpp_dialects(job.outline);
}

}  // namespace

GccJob::GccJob(Source source, BuildSettings settings)
    : gcc(find_gcc(source.language)),
      source(std::move(source)),
      settings(std::move(settings)),
      outline(outline_cpp(this->source.main.contents)) {
    dialect = dialects_of(*this).front();
    append(gcc.readable, paths_in(this->settings.compiler_flags));
}

bool GccJob::has_address_sanitizer() const {
    return std::ranges::any_of(settings.compiler_flags, [](const std::string& flag) {
        return flag.starts_with("-fsanitize=") && has_word(flag, "address");
    });
}

Toolchain find_gcc(Language language) {
    const std::string_view name = language == Language::c ? "gcc" : "g++";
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
    // Most files need no other. Told so, the compiler drops unused code before optimising it.
    GccResult alone = run_gcc(job, {"-fwhole-program"});
    if (alone.failure != Failure::linking) {
        return alone;
    }
    // With debugging information, the linker's errors name a line.
    Options more = helpers_to_link(job.source);
    more.emplace_back("-gdwarf-4");
    GccResult together = run_gcc(job, more);
    if (together.failure == Failure::linking) {
        together.messages = linker_errors(together.messages, job.source);
    }
    return together;
}

GccResult compile_in_first_dialect(GccJob& job) {
    std::optional<GccResult> best;
    Dialect best_dialect;
    for (const Dialect& dialect : dialects_of(job)) {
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

// Each name costs a compilation, so a file with a main is tried only with those that it mentions.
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

// Compiles a small file that has the student's includes and uses the name.
bool is_library_name(const GccJob& job, const std::string& name) {
    std::string code = "#include <math.h>\n#include <stdlib.h>\n";
    for (const std::string_view line : lines_of(job.source.main.contents)) {
        for (const std::string& header : outline_cpp(line).opening_headers) {
            code += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
        }
    }
    code += job.is_c()
                ? fmt::format("void* address = (void*){};\n", name)
                : fmt::format("using namespace std;\nnamespace probe {{ using ::{}; }}\n", name);
    Source source{job.source.language,
                  {job.source.main.name, code + "int main(void) { return 0; }\n"}};
    GccJob probe(std::move(source), job.settings);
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

}  // namespace lookback
