#include "judge/languages/gcc/cpp_readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/gcc/cpp_trailer.hpp"
#include "judge/languages/gcc/gcc_reading.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/lists.hpp"
#include "judge/support/paths.hpp"

namespace lookback {
namespace {

using Failure = GccResult::Failure;

constexpr std::size_t most_candidates = 8;

// The functions of the main file, and of the headers that it includes directly or through another.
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
                append(functions, outline.functions);
                append(pending, outline.quoted_includes);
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
        const auto earlier = std::ranges::find(named, full_name(function), full_name);
        if (earlier != named.end()) {
            earlier->has_plain_parameters &= !(earlier->has_body && function.has_body);
            earlier->has_body |= function.has_body;
        } else if (same_name(function.name, name) && named.size() < most_candidates) {
            named.push_back(function);
        }
    }
    return named;
}

bool may_hold_infinity(const Signature& signature) {
    return std::ranges::any_of(signature.arguments,
                               [](const Argument& argument) { return !all_finite(argument.also); });
}

class CppReadings {
public:
    CppReadings(const BuildRequest& request, std::string declaration, Readings& readings)
        : signature_(request.task.signature),
          declaration_(std::move(declaration)),
          readings_(readings),
          job_(request.source, request.settings),
          functions_(visible_functions(job_)),
          candidates_(functions_named(signature_.function, functions_)) {
        job_.reads_infinity = may_hold_infinity(signature_);
        // If the file only declares a name that the library defines, the library's would be graded.
        std::erase_if(candidates_, [&](const CppFunction& function) {
            return function.scope.empty() && !defines_function(job_.source, function.name) &&
                   is_library_name(job_, function.name);
        });
    }

    // Gives whether the file compiles.
    bool try_all() {
        if (candidates_.empty()) {
            if (try_as_program()) {
                try_names_that_outline_missed();
            }
            return compiles_;
        }
        set_trailer(candidates_);
        const GccResult built = compile_in_first_dialect(job_);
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
    void set_trailer(std::span<const CppFunction> functions) {
        job_.entry = functions.empty() ? GccJob::Entry::program : GccJob::Entry::function;
        job_.trailer = functions.empty() ? "" : function_trailer(functions, signature_);
    }

    // The outline does not see a std::function, a pointer to a function, or what a macro defines.
    void try_names_that_outline_missed() {
        for (const std::string& name : names_to_try(job_, signature_)) {
            std::vector<CppFunction> guesses{{.name = name}};
            if (has_word(job_.source.main.contents, "Solution")) {
                guesses.push_back({.name = name, .scope = "Solution", .in_class = true});
            }
            for (const CppFunction& guess : guesses) {
                set_trailer({&guess, 1});
                const GccResult built = compile_and_link(job_);
                if (built.failure == Failure::none &&
                    (guess.in_class || !is_library_name(job_, name)) &&
                    try_functions(built, {&guess, 1})) {
                    return;
                }
            }
        }
        if (!was_called_) {
            report_no_function();
        }
    }

    void report_errors(const GccResult& built) {
        compiles_ = false;
        readings_.does_not_compile(errors_for_student(job_, built));
    }

    // Calls each in turn, with `note` if given, and tells whether one was right.
    bool try_functions(const GccResult& built, std::span<const CppFunction> functions,
                       const std::string& note = "") {
        for (std::size_t place = 0; place < functions.size(); ++place) {
            Reading reading = gcc_reading(job_, built, signature_,
                                          {axes_digits(signature_), std::to_string(place)});
            const CppFunction& function = functions[place];
            const bool is_plain =
                candidates_.size() <= 1 && (function.name == snake_case(signature_.function) ||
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
            // A global object that reads input can stop the driver before it reports a main. The
            // outline then tells whether there is one.
            has_main_ |= !attempt.facts.mains.empty() ||
                         (attempt.reach == Reach::did_not_load && job_.outline.main() != nullptr);
        }
        return false;
    }

    // The candidates, then the file's own main, and then methods that are not public.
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
            set_trailer({&candidate, 1});
            const GccResult built = compile_and_link(job_);
            if (built.failure == Failure::none && try_functions(built, {&candidate, 1})) {
                return;
            }
            if (built.failure == Failure::adapter && built.first_error_line == 0) {
                throw JudgeFault(fmt::format("the judge cannot handle the types of {}{}",
                                             full_name(candidate), one_line(candidate.parameters)));
            }
        }
        if (!was_called_) {
            try_names_that_outline_missed();
        }
    }

    // Runs the file as a program, and tells whether a function might still do better.
    bool try_as_program() {
        set_trailer({});
        const GccResult built = compile_in_first_dialect(job_);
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
        std::string remark = fmt::format("It can be declared as {}.", declaration_);
        if (std::ranges::any_of(candidates_, &CppFunction::in_class)) {
            remark += " A method's class needs a constructor without parameters.";
        }
        readings_.no_function(found, remark);
    }

    const Signature& signature_;
    const std::string declaration_;
    Readings& readings_;
    GccJob job_;
    const std::vector<CppFunction> functions_;
    std::vector<CppFunction> candidates_;
    bool compiles_ = true;
    bool was_called_ = false;
    bool has_main_ = false;
};

}  // namespace

bool try_cpp_readings(const BuildRequest& request, std::string declaration, Readings& readings) {
    return CppReadings(request, std::move(declaration), readings).try_all();
}

}  // namespace lookback
