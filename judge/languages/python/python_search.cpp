#include "judge/languages/python/python_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/languages/python/python_array_kinds.hpp"
#include "judge/languages/python/python_imports.hpp"
#include "judge/languages/python/python_launch.hpp"

namespace lookback::python {
namespace {

// Each costs a process, and a file can define any number of functions.
constexpr int most_named_functions = 6;
constexpr int most_other_functions = 12;

using Tried = Readings::Tried;

void note_kind(Tried& tried, std::string_view reason) {
    const auto kind = static_cast<std::size_t>(tried.attempt.facts.kind.value_or(ArrayKind::lists));
    const std::string_view title =
        std::array{"lists", "NumPy arrays", "PyTorch tensors of doubles"}.at(kind);
    tried.built.notes.insert(tried.built.notes.begin(),
                             fmt::format("The arguments were passed as {}{}.", title, reason));
}

// One way to call a function, in the terms of `run` in driver/lookback_driver/function.py.
struct Call {
    bool has_name = true;
    int index = 0;
    bool by_name = false;
    ArrayKind kind = ArrayKind::lists;
    std::string_view rule = "annotated";  // or "exactly", "double" or "single"
};

class Search {
public:
    Search(const BuildRequest& request, Readings& readings)
        : request_(request),
          readings_(readings),
          modules_(imported_modules(request.source)),
          interpreter_(find_interpreter(modules_)) {}

    void try_required(ArrayKind kind) {
        const Task& task = request_.task;
        const bool single = task.precision == Precision::single_precision;
        const bool doubles_first = !single || task.calling.is_reference;
        Tried tried = load({.kind = kind, .rule = doubles_first ? "double" : "single"});
        if (single && doubles_first && !tried.attempt.right()) {
            tried = load({.kind = kind, .rule = "single"});
        }
        readings_.lacks(tried.attempt.facts.blocking_package);
        readings_.keep(std::move(tried));
    }

    void try_all() {
        Tried first = load_with_imports_if_needed();
        const FileFacts facts = first.attempt.facts;
        readings_.lacks(facts.blocking_package);
        const Attempt plain = readings_.keep(in_every_way(first_call(), std::move(first)));
        if (plain.right() || plain.loaded.syntax_error) {
            return;
        }
        for (int index = 1; index < std::min(facts.named, most_named_functions); ++index) {
            const Call call = first_call(true, index);
            if (readings_.keep(in_every_way(call, try_call(call))).right()) {
                return;
            }
        }
        // A file of definitions alone does nothing as a program, and an endless function is as
        // endless there.
        const bool may_be_program = facts.is_script && plain.verdict != Verdict::TLE;
        if ((facts.named == 0 || may_be_program) && run_as_program(plain)) {
            return;
        }
        const int others = facts.named == 0 ? std::min(facts.others, most_other_functions) : 0;
        for (int index = 0; index < others; ++index) {
            const Call call = first_call(false, index);
            Tried guess = in_every_way(call, try_call(call));
            // Whether it is right may depend on a missing package.
            readings_.lacks(guess.missing_package);
            if (guess.attempt.right()) {
                readings_.keep(std::move(guess));
                return;
            }
            if (guess.attempt.verdict == Verdict::TLE) {
                return;
            }
        }
    }

private:
    bool imports(const std::string& module) const { return modules_.contains(module); }

    // A reference is checked against nothing, and on lists `x * 2` would pass for an answer.
    Call first_call(bool has_name = true, int index = 0) const {
        const bool reference = !request_.task.examples.front().expected;
        return {.has_name = has_name,
                .index = index,
                .kind = reference && imports("torch")                         ? ArrayKind::torch
                        : reference && (imports("numpy") || imports("scipy")) ? ArrayKind::numpy
                                                                              : ArrayKind::lists};
    }

    // The driver steps over most demo code. A statement that ends the process is skipped in the
    // next.
    Tried load(const Call& call) {
        while (true) {
            Tried tried = try_call(call);
            const std::string& statement = tried.attempt.facts.statement;
            if (tried.attempt.reach != Reach::did_not_load || statement.empty() ||
                skipped_.size() == most_skipped_statements) {
                return tried;
            }
            skipped_.push_back(statement);
        }
    }

    Tried load_with_imports_if_needed() {
        Tried as_written = load(first_call());
        const Attempt& attempt = as_written.attempt;
        const bool failed = attempt.verdict == Verdict::RE || attempt.reach == Reach::no_function;
        if (!failed || !attempt.facts.lacks_imports) {
            return as_written;
        }
        supplies_imports_ = true;
        Tried supplied = load(first_call());
        supplies_imports_ = supplied.attempt.right() || supplied.attempt.facts.got_imports;
        return std::move(supplies_imports_ ? supplied : as_written);
    }

    // One function's best reading. Parameters that have the arguments' names in another order are
    // meant to get them by name.
    Tried in_every_way(Call call, Tried first) {
        Tried in_order = with_every_kind(call, std::move(first));
        if (in_order.attempt.right() || !in_order.attempt.facts.has_other_order) {
            return in_order;
        }
        call.by_name = true;
        Tried by_name = with_every_kind(call, try_call(call));
        const bool is_worse = by_name.attempt.examples_passed < in_order.attempt.examples_passed;
        return std::move(is_worse ? in_order : by_name);
    }

    Tried with_every_kind(Call call, Tried first) {
        const Attempt plain = first.attempt;
        if (plain.right() || plain.verdict == Verdict::TLE || !plain.loaded.ready) {
            return first;
        }
        // `keys @ query` needs no import, but raises at once on lists.
        const bool raised_at_once = plain.verdict == Verdict::RE && plain.examples_passed == 0;
        const bool may_take_arrays = imports("numpy") || imports("scipy") || imports("sklearn") ||
                                     imports("torch") || raised_at_once;
        std::vector<Tried> all;
        all.push_back(std::move(first));
        std::string missing_package;
        call.rule = "exactly";
        for (const auto& [kind, possible] : {std::pair(ArrayKind::lists, true),
                                             {ArrayKind::numpy, may_take_arrays},
                                             {ArrayKind::torch, imports("torch")}}) {
            if (!possible || plain.facts.kind == kind) {
                continue;
            }
            call.kind = kind;
            Tried tried = try_call(call);
            if (tried.attempt.right()) {
                note_kind(tried, ", which did best on the examples");
                return tried;
            }
            if (tried.missing_package.empty()) {
                all.push_back(std::move(tried));
            } else if (has_library(kind) || is_written_for(kind, plain)) {
                missing_package = tried.missing_package;
            }
        }
        const std::size_t place = meant_attempt(all);
        Tried meant = std::move(all[place]);
        meant.missing_package = std::move(missing_package);
        if (place > 0) {
            note_kind(meant, ", which suit the code best");
        } else if (meant.attempt.raised.cause == Raised::Cause::argument_type &&
                   meant.attempt.facts.kind == ArrayKind::lists) {
            note_kind(meant, "");
        }
        return meant;
    }

    // Whether the code suits this kind better than the one that it failed with.
    static bool is_written_for(ArrayKind kind, const Attempt& failed) {
        const std::vector<ArrayKind>& kinds = failed.raised.kinds;
        return failed.raised.cause != Raised::Cause::own_mistake &&
               std::ranges::find(kinds, kind) < std::ranges::find(kinds, failed.facts.kind);
    }

    std::set<std::string> modules_for(ArrayKind kind) const {
        std::set<std::string> modules = modules_;
        if (kind != ArrayKind::lists) {
            modules.insert(library_of(kind));
        }
        return modules;
    }

    Interpreter interpreter_for(ArrayKind kind) const {
        const std::set<std::string> modules = modules_for(kind);
        return modules == modules_ ? interpreter_ : find_interpreter(modules);
    }

    bool has_library(ArrayKind kind) const {
        return kind == ArrayKind::lists || interpreter_for(kind).has(library_of(kind));
    }

    Tried try_call(const Call& call) {
        if (call.rule != "annotated" && !has_library(call.kind)) {
            return Readings::lacking(library_of(call.kind));
        }
        const double seconds = loading_seconds(request_.settings.limits);
        Launch launch = launch_driver(request_.source, interpreter_for(call.kind),
                                      modules_for(call.kind), "function",
                                      {describe(request_.task.signature), fmt::to_string(seconds),
                                       fmt::format("{} {}{}", call.has_name ? "named" : "other",
                                                   call.index, call.by_name ? " by-name" : ""),
                                       fmt::format("{} {}", call.rule, to_string(call.kind)),
                                       fmt::to_string(fmt::join(skipped_, " ")),
                                       supplies_imports_ ? "supplied" : "as-written"},
                                      request_.settings.containment);
        return readings_.try_out({.launch = std::move(launch)});
    }

    bool run_as_program(const Attempt& function) {
        const Source& source = request_.source;
        const bool may_read = function.facts.may_read_input || !source.helpers.empty();
        Launch launch = launch_driver(source, interpreter_, modules_, "program", {},
                                      request_.settings.containment);
        if (may_read) {
            add_bytecode(launch, source, interpreter_, request_.settings.limits);
        }
        // A missing package stops a program at its import. That must not turn a function's own
        // failure into JE, if the program would only repeat it, or the file is no program.
        const bool is_own_failure = function.reach == Reach::wrong_numbers ||
                                    function.raised.cause == Raised::Cause::own_mistake;
        const bool is_no_program =
            function.facts.named > 0 ? !function.facts.may_read_input : !may_read;
        Tried program = readings_.try_out({.form = Form::program, .launch = std::move(launch)});
        if (is_own_failure || is_no_program) {
            program.missing_package.clear();
        }
        return readings_.keep(std::move(program)).right();
    }

    const BuildRequest& request_;
    Readings& readings_;
    std::set<std::string> modules_;
    Interpreter interpreter_;
    std::vector<std::string> skipped_;
    bool supplies_imports_ = false;
};

}  // namespace

void try_readings(const BuildRequest& request, Readings& readings) {
    Search search(request, readings);
    if (const std::optional<ArrayKind> kind = request.task.calling.arrays) {
        search.try_required(*kind);
    } else {
        search.try_all();
    }
}

}  // namespace lookback::python
