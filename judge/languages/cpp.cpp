// C++ is compiled in the first dialect that takes it, the file as written first. Its readings are
// each function of the right name, and then the file's own main.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/languages/cpp_trailer.hpp"
#include "judge/languages/gcc.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/paths.hpp"

namespace lookback {
namespace cpp {
namespace {

using Failure = GccResult::Failure;

constexpr std::size_t most_candidates = 8;

Toolchain find_gxx() {
    return find_gcc("g++");
}

// C++17 comes first because its headers compile in two thirds of the time.
std::vector<Dialect> dialects_for(const CppOutline& outline) {
    const std::vector<std::string> cpp17{"-std=gnu++17", "-O1"};
    const std::vector<std::string> cpp20{"-std=gnu++20", "-O1"};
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

// Those of the main file, and of the headers that it includes directly or through another.
std::vector<CppFunction> visible_functions(const GccJob& job) {
    std::vector<CppFunction> functions = job.outline.functions;
    std::vector<std::string> pending = job.outline.quoted_includes;
    std::set<std::string> seen;
    while (!pending.empty()) {
        const std::string name = std::move(pending.back());
        pending.pop_back();
        if (!seen.insert(name).second) {
            continue;
        }
        for (const SourceFile& helper : job.source.helpers) {
            if (base_name(helper.name) == name) {
                const CppOutline outline = outline_cpp(helper.contents);
                functions.insert(functions.end(), outline.functions.begin(),
                                 outline.functions.end());
                pending.insert(pending.end(), outline.quoted_includes.begin(),
                               outline.quoted_includes.end());
            }
        }
    }
    return functions;
}

std::string full_name(const CppFunction& function) {
    return function.scope + (function.scope.empty() ? "" : "::") + function.name;
}

// Overloads count once, since the compiler chooses among them.
std::vector<CppFunction> functions_named(const std::string& name,
                                         const std::vector<CppFunction>& functions) {
    std::vector<CppFunction> named;
    for (const CppFunction& function : functions) {
        if (same_name(function.name, name) && named.size() < most_candidates &&
            std::ranges::find(named, full_name(function), full_name) == named.end()) {
            named.push_back(function);
        }
    }
    return named;
}

std::string cpp_type(const std::vector<Axis>& axes, NumberType type, std::string_view vector) {
    return nested_type(fmt::format("{}<", vector), type == NumberType::real ? "double" : "int", ">",
                       axes.size());
}

std::string variable(const Argument& argument) {
    return variable_name(
        argument.name,
        {"auto", "char", "class", "const", "default", "double", "float", "int", "long", "new",
         "operator", "short", "signed", "switch", "template", "this", "union", "vector"});
}

std::string declaration(const Signature& signature) {
    std::vector<std::string> parameters;
    for (const Argument& argument : signature.arguments) {
        const std::string type = cpp_type(argument.axes, argument.type, "vector");
        parameters.push_back(argument.axes.empty()
                                 ? fmt::format("{} {}", type, variable(argument))
                                 : fmt::format("const {}& {}", type, variable(argument)));
    }
    return fmt::format("{} {}({})", cpp_type(signature.result, NumberType::real, "vector"),
                       signature.function, fmt::join(parameters, ", "));
}

class CppReadings {
public:
    CppReadings(const BuildRequest& request, Readings& readings)
        : signature_(request.task.signature),
          readings_(readings),
          job_(find_gxx(), request.source, request.settings),
          functions_(visible_functions(job_)),
          candidates_(functions_named(signature_.function, functions_)),
          dialects_(dialects_for(job_.outline)) {}

    // Whether the file compiles.
    bool try_all() {
        if (candidates_.empty()) {
            try_as_program();
            return compiles_;
        }
        job_.trailer = function_trailer(candidates_, signature_);
        const GccResult built = compile_in_first_dialect(job_, dialects_);
        if (built.failure == Failure::none) {
            try_executable(built);
        } else if (built.failure == Failure::trailer || built.failure == Failure::adapter) {
            try_without_trailer();
        } else {
            report_errors(built);
        }
        return compiles_;
    }

private:
    void report_errors(const GccResult& built) {
        compiles_ = false;
        readings_.does_not_compile(errors_for_student(job_, built));
    }

    // Whether one was right. `note` is for each of them.
    bool try_functions(const GccResult& built, std::span<const CppFunction> functions,
                       const std::string& note = "") {
        for (std::size_t place = 0; place < functions.size(); ++place) {
            Reading reading =
                gcc_reading(job_, built, signature_, {describe(signature_), std::to_string(place)});
            const CppFunction& function = functions[place];
            const bool is_plain =
                candidates_.size() == 1 && (function.name == snake_case(signature_.function) ||
                                            function.name == camel_case(signature_.function));
            if (!is_plain) {
                reading.notes.push_back(
                    fmt::format("The function that was graded is {}.", full_name(function)));
            }
            if (!note.empty()) {
                reading.notes.push_back(note);
            }
            const Attempt attempt = readings_.attempt(std::move(reading));
            if (attempt.right()) {
                return true;
            }
            was_called_ |= attempt.loaded.ready;
            // The driver speaks only once the file's global objects are made, and they may read.
            has_main_ |=
                !attempt.loaded.facts.empty() ||
                (attempt.progress == Progress::did_not_load && job_.outline.main() != nullptr);
        }
        return false;
    }

    void try_executable(const GccResult& built) {
        if (try_functions(built, candidates_)) {
            return;
        }
        if (has_main_ && readings_.attempt(gcc_reading(job_, built, signature_)).right()) {
            return;
        }
        if (!was_called_ && std::ranges::any_of(candidates_, &CppFunction::in_class)) {
            job_.dialect.options.emplace_back("-fno-access-control");
            if (const GccResult opened = compile_and_link(job_); opened.failure == Failure::none) {
                try_functions(opened, candidates_,
                              "The method was called although it is not public.");
            }
        }
        if (!was_called_) {
            report_no_function();
        }
    }

    // Errors in the trailer come from a brace that the file leaves open, or from a function that
    // the outline saw and the compiler does not, as under `#if 0`.
    void try_without_trailer() {
        if (!try_as_program()) {
            return;
        }
        for (const CppFunction& candidate : candidates_) {
            job_.trailer = function_trailer({&candidate, 1}, signature_);
            const GccResult built = compile_and_link(job_);
            if (built.failure == Failure::none && try_functions(built, {&candidate, 1})) {
                return;
            }
            if (built.failure == Failure::adapter && built.first_error_line == 0) {
                throw JudgeFault(fmt::format("the judge cannot handle the types of {}{}",
                                             full_name(candidate), one_line(candidate.parameters)));
            }
        }
    }

    // Whether another reading might do better.
    bool try_as_program() {
        job_.trailer.clear();
        const GccResult built = compile_in_first_dialect(job_, dialects_);
        const bool lacks_main =
            built.failure == Failure::linking &&
            std::ranges::find(functions_, "main", full_name) == functions_.end();
        if (built.failure != Failure::none && !lacks_main) {
            report_errors(built);
            return false;
        }
        report_no_function();
        return lacks_main || !readings_.attempt(gcc_reading(job_, built, signature_)).right();
    }

    void report_no_function() {
        std::vector<std::string> found;
        for (const CppFunction& function : candidates_.empty() ? functions_ : candidates_) {
            found.push_back(full_name(function) + one_line(function.parameters));
        }
        std::string remark = fmt::format("It can be declared as {}.", declaration(signature_));
        if (std::ranges::any_of(candidates_, &CppFunction::in_class)) {
            remark += " A method's class needs a constructor without parameters.";
        }
        readings_.no_function(found, remark);
    }

    const Signature& signature_;
    Readings& readings_;
    GccJob job_;
    const std::vector<CppFunction> functions_;
    const std::vector<CppFunction> candidates_;
    const std::vector<Dialect> dialects_;
    bool compiles_ = true;
    bool was_called_ = false;
    bool has_main_ = false;
};

void try_readings(const BuildRequest& request, Readings& readings) {
    // The ending .C means C++, but may also be a C file's from a system that ignores letter case.
    if (!CppReadings(request, readings).try_all() && request.source.main.name.ends_with(".C")) {
        Source as_c = request.source;
        as_c.language = Language::c;
        definition_of(Language::c).try_readings({as_c, request.task, request.settings}, readings);
    }
}

PlainProgram build_program(const Source& source, const BuildSettings& settings) {
    const GccJob job(find_gxx(), source, settings);
    return plain_gcc_program(job, dialects_for(job.outline));
}

std::string starter_code(const Signature& signature) {
    return fmt::format(R"(#include <algorithm>
#include <cmath>
#include <vector>

using std::vector;

{}{} {{
    return {{}};
}}
)",
                       shapes_comment(signature, "//"), declaration(signature));
}

// The arguments are named, because a parameter may be a reference that no temporary binds to.
std::string format_call(const Signature& signature, const Input& input) {
    std::string text;
    std::vector<std::string> names;
    for (const Argument& argument : signature.arguments) {
        text += fmt::format("{} {} = {};\n", cpp_type(argument.axes, argument.type, "std::vector"),
                            variable(argument),
                            argument_literal(signature, input, names.size(), {"{", "}"}));
        names.push_back(variable(argument));
    }
    return text + fmt::format("{}({});", signature.function, fmt::join(names, ", "));
}

constexpr std::string_view sample = R"(#include <vector>

std::vector<double> doubled(std::vector<double> values) {
    for (double& value : values) value *= 2;
    return values;
}
)";

}  // namespace
}  // namespace cpp

const LanguageDefinition& cpp_definition() {
    static const LanguageDefinition definition{.name = "cpp",
                                               .title = "C++",
                                               .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
                                               .editor_mode = "text/x-c++src",
                                               .typical_milliseconds = 180,
                                               .find_toolchain = cpp::find_gxx,
                                               .try_readings = cpp::try_readings,
                                               .build_program = cpp::build_program,
                                               .starter_code = cpp::starter_code,
                                               .format_call = cpp::format_call,
                                               .samples = {{"", std::string(cpp::sample)}}};
    return definition;
}

}  // namespace lookback
