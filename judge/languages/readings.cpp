#include "judge/languages/readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <mutex>
#include <tuple>

#include "checker/check.hpp"
#include "judge/languages/failure.hpp"
#include "judge/languages/function_runner.hpp"
#include "judge/languages/program_runner.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_errors = 4000;
constexpr std::size_t most_functions_listed = 8;

std::unique_ptr<Runner> make_runner(Form form, std::shared_ptr<const Launch> launch,
                                    const Signature& signature, const Limits& limits,
                                    const CaseTexts* texts = nullptr) {
    if (form == Form::function) {
        return std::make_unique<FunctionRunner>(std::move(launch), signature, limits);
    }
    return std::make_unique<ProgramRunner>(std::move(launch), signature, limits, texts);
}

// The chosen reading, which can be started any number of times.
class ChosenRunnable : public Runnable {
public:
    // `warm`, if given, has answered the examples under `warm_limits`.
    ChosenRunnable(const Reading& reading, std::shared_ptr<const Launch> launch,
                   Signature signature, std::unique_ptr<Runner> warm, const Limits& warm_limits)
        : form_(reading.form),
          locate_crash_(reading.locate_crash),
          launch_(std::move(launch)),
          signature_(std::move(signature)),
          warm_(std::move(warm)),
          warm_limits_(warm_limits) {}

    Form form() const override { return form_; }

    std::unique_ptr<Runner> start(const Limits& limits, const CaseTexts* texts) const override {
        if (const std::lock_guard lock(mutex_); warm_ && limits == warm_limits_) {
            return std::move(warm_);
        }
        return make_runner(form_, launch_, signature_, limits, texts);
    }

    std::string locate_crash(const Input& input, const Limits& limits) const override {
        try {
            return locate_crash_ ? locate_crash_(input, limits) : "";
        } catch (const JudgeFault&) {
            // The verdict stands without the line.
            return {};
        }
    }

private:
    Form form_;
    decltype(Reading::locate_crash) locate_crash_;
    std::shared_ptr<const Launch> launch_;
    Signature signature_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<Runner> warm_;
    Limits warm_limits_;
};

// Up to the first failure, which `attempt` is told about. One at a time, so that each has its own
// printed text.
std::vector<Answer> answer_examples(Runner& runner, const Task& task, Attempt& attempt) {
    std::vector<Answer> answers;
    for (const Example& example : task.examples) {
        const Answer& answer = answers.emplace_back(runner.run_one(example.input));
        attempt.reach = reach_on(example, answer, task);
        attempt.verdict =
            attempt.right() || answer.ending != Verdict::AC ? answer.ending : Verdict::WA;
        if (!attempt.right()) {
            attempt.raised = answer.raised;
            break;
        }
        ++attempt.examples_passed;
    }
    return answers;
}

bool is_empty(const Answer& answer) {
    return answer.gave_numbers() && answer.output.numbers.empty() &&
           answer.output.has_all_numbers();
}

// Greater is further. An empty answer ranks below a crash, because it comes from code that is not
// the solution: what is left of the starter, or a main that only waits for a key. Between equals, a
// function comes before the program that calls it.
auto standing_of(const Readings::Tried& tried) {
    const auto& [attempt, built, missing_package] = tried;
    const bool is_function = built.runnable && built.runnable->form() == Form::function;
    const bool is_idle =
        attempt.reach == Reach::wrong_shape && is_empty(built.example_answers.back());
    if (attempt.facts.is_stub && attempt.examples_passed == 0 && is_function) {
        return std::tuple(attempt.examples_passed, Reach::failed, false, false);
    }
    return std::tuple(attempt.examples_passed, is_idle ? Reach::failed : attempt.reach, is_function,
                      !is_idle);
}

// What a file did that has no function, if that shows it to be no program either.
std::optional<std::string> why_no_program(const Attempt& attempt, const Answer& last) {
    const bool printed_nothing = is_empty(last);
    if (attempt.verdict == Verdict::AC ||
        (attempt.reach != Reach::ignored_input && !printed_nothing)) {
        return std::nullopt;
    }
    if (attempt.verdict != Verdict::WA) {
        return "it stopped before reading its input: " + last.problem;
    }
    return printed_nothing ? "it printed nothing" : "it did not read its input";
}

}  // namespace

Reach reach_on(const Example& example, const Answer& answer, const Task& task) {
    if (answer.ending != Verdict::AC && answer.ending != Verdict::WA) {
        return Reach::failed;
    }
    const bool has_shape = example.expected
                               ? same_layout(*example.expected, answer.output)
                               : has_declared_shape(task.signature, example.input, answer.output);
    if (!answer.gave_numbers() || !has_shape) {
        return Reach::wrong_shape;
    }
    if (example.expected) {
        return task.checker().accepts(*example.expected, answer.output) ? Reach::right
                                                                        : Reach::wrong_numbers;
    }
    // For a reference, NaN refuses a case just as an exception does.
    return is_legal_answer(task.signature, answer.output) ? Reach::right : Reach::failed;
}

Attempt Readings::attempt(Reading reading) {
    const bool is_guess = reading.only_if_right;
    Tried tried = try_out(std::move(reading));
    return is_guess && !tried.attempt.right() ? tried.attempt : keep(std::move(tried));
}

Readings::Tried Readings::try_out(Reading reading) const {
    try {
        const auto launch = std::make_shared<const Launch>(std::move(reading.launch));
        Tried tried = reading.form == Form::function ? try_function(reading, launch)
                                                     : try_program(reading, launch);
        tried.built.notes = std::move(reading.notes);
        std::ranges::copy(tried.attempt.loaded.notes, std::back_inserter(tried.built.notes));
        tried.built.warnings = std::move(reading.warnings);
        return tried;
    } catch (const MissingPackage& missing) {
        return lacking(missing.package);
    }
}

Readings::Tried Readings::lacking(std::string package) {
    return {.attempt = {.reach = Reach::did_not_load, .verdict = Verdict::JE},
            .missing_package = std::move(package)};
}

void Readings::lacks(std::string_view package) {
    if (missing_package_.empty()) {
        missing_package_ = one_line(package.substr(0, longest_package_name));
    }
}

Attempt Readings::keep(Tried tried) {
    Attempt attempt = tried.attempt;
    lacks(tried.missing_package);
    if (attempt.reach == Reach::no_function) {
        describe_missing_function(attempt.loaded.found, attempt.loaded.no_function.value_or(""));
    }
    if (tried.built.runnable && tried.built.runnable->form() == Form::function) {
        called_function_ = true;
    } else if (tried.built.runnable && called_function_) {
        tried.built.notes.emplace_back(
            "The file was run as a program, since calling its function alone did less well on the "
            "examples.");
    }
    if (attempt.verdict != Verdict::JE) {
        consider(std::move(tried));
    }
    return attempt;
}

Readings::Tried Readings::try_function(const Reading& reading,
                                       const std::shared_ptr<const Launch>& launch) const {
    const Signature& signature = request_.task.signature;
    const Limits& limits = request_.settings.limits;
    auto runner = std::make_unique<FunctionRunner>(launch, signature, limits);
    auto [loaded, printed, failure] = runner->start();
    Attempt attempt{.loaded = loaded, .facts = read_facts(loaded.facts)};
    Built built{.printed = std::move(printed), .arrays = attempt.facts.kind};
    if (!failure) {
        built.example_answers = answer_examples(*runner, request_.task, attempt);
        built.runnable =
            std::make_shared<ChosenRunnable>(reading, launch, signature, std::move(runner), limits);
    } else if (loaded.syntax_error) {
        built.errors = *loaded.syntax_error;
    } else if (loaded.no_function) {
        attempt.reach = Reach::no_function;
    } else {
        attempt.reach = Reach::did_not_load;
        attempt.verdict = built.verdict = failure->ending;
        built.errors = std::move(failure->problem);
    }
    return {std::move(attempt), std::move(built)};
}

Readings::Tried Readings::try_program(const Reading& reading,
                                      const std::shared_ptr<const Launch>& launch) const {
    const Signature& signature = request_.task.signature;
    const Limits& limits = request_.settings.limits;
    ProgramRunner runner(launch, signature, limits);
    Attempt attempt;
    Built built;
    built.example_answers = answer_examples(runner, request_.task, attempt);
    built.runnable = std::make_shared<ChosenRunnable>(reading, launch, signature, nullptr, limits);
    // A demo may well print an example's answer.
    if (!runner.has_read_input()) {
        attempt.examples_passed = 0;
        attempt.reach = Reach::ignored_input;
    }
    return {std::move(attempt), std::move(built)};
}

void Readings::does_not_compile(std::string_view errors) {
    consider({{}, {.errors = abridged(trimmed(errors), longest_errors)}});
}

void Readings::no_function(const std::vector<std::string>& found, const std::string& remark) {
    describe_missing_function(found, remark);
    consider({{.reach = Reach::no_function}, {}});
}

void Readings::describe_missing_function(const std::vector<std::string>& found,
                                         const std::string& remark) {
    const Signature& signature = request_.task.signature;
    std::vector<std::string_view> parameters;
    for (const Argument& argument : signature.arguments) {
        parameters.push_back(argument.name);
    }
    no_function_ = fmt::format("the file defines no function named {} that takes ({}).",
                               signature.function, fmt::join(parameters, ", "));
    if (!found.empty()) {
        no_function_ += fmt::format(" It has {}.", listed(found, most_functions_listed));
    }
    if (!remark.empty()) {
        no_function_ += " " + remark;
    }
}

void Readings::consider(Tried tried) {
    if (!best_ || standing_of(tried) > standing_of(*best_)) {
        best_ = std::move(tried);
    }
}

Built Readings::choose() && {
    if (!missing_package_.empty() && !(best_ && best_->attempt.right())) {
        throw MissingPackage(missing_package_);
    }
    if (!best_) {
        throw JudgeFault("the language offered no way to call the submission");
    }
    const Attempt& attempt = best_->attempt;
    Built& built = best_->built;
    if (attempt.reach == Reach::no_function) {
        built.errors = no_function_;
    } else if (built.runnable && built.runnable->form() == Form::program && !no_function_.empty()) {
        const Answer& last = built.example_answers.back();
        if (const auto why = why_no_program(attempt, last)) {
            return {.verdict = attempt.verdict,
                    .errors = fmt::format("{} Run as a program, {}", no_function_, *why),
                    .printed = last.printed,
                    .warnings = std::move(built.warnings)};
        }
    }
    return std::move(built);
}

Answer run_once(Form form, Launch launch, const Signature& signature, const Input& input,
                const Limits& limits) {
    return make_runner(form, std::make_shared<const Launch>(std::move(launch)), signature, limits)
        ->run_one(input);
}

}  // namespace lookback
