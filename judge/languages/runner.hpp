// This folder turns a source into something that answers cases. `build` cleans the source, has its
// language (definition.hpp) offer ways to call it, and keeps the one that does best on the public
// examples (readings.hpp). The result starts Runners: a warm process with a driver for a function
// (protocol.hpp), or a process per case for a program. Nothing here sees a hidden case's answer.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "judge/languages/raised.hpp"
#include "judge/languages/source.hpp"
#include "judge/languages/verdict.hpp"
#include "judge/sandbox/settings.hpp"

namespace lookback {

class CaseTexts;

enum class Form { function, program };

// What a submission did with one case. Nothing here is compared with the right answer yet.
struct Answer {
    // AC if it gave numbers, of any shape; WA if it gave something else; or RE, TLE, MLE, OLE.
    Verdict ending = Verdict::AC;
    Output output;
    // Its author controls these two, so they may be shown only if the run saw no hidden case.
    std::string problem;  // why `ending` is not AC: a traceback, "returned None"…
    std::string printed;  // debug output; shared by the cases that ran in one batch
    double cpu_seconds = 0;
    std::size_t memory_bytes = 0;
    // Of CPU and sleep: this case's share of its batch, so that the cases of a run add up.
    double spent_seconds = 0;
    // The entry of the exercise's `forbid` that it called. Then `ending` is WA, and `problem` has
    // the call and its line.
    std::string forbidden;
    Raised raised;

    bool gave_numbers() const { return ending == Verdict::AC; }
};

inline bool broke_limit(Verdict verdict) {
    return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
}

// Any code that answers cases. Like Runner::run, it answers a prefix of the inputs.
using Solver = std::function<std::vector<Answer>(std::span<const Input* const>)>;

// Asks until every input is answered, and hands each answer to `take` with the input's index. Stops
// and gives false as soon as `take` does.
bool for_each_answer(const Solver& solver, std::span<const Input* const> inputs,
                     const std::function<bool(std::size_t, Answer&)>& take);

// AC, WA or the way the run ended.
Verdict verdict_on(const Checker& checker, const Expected& expected, const Answer& answer);

// The error in units of what is allowed. Infinite unless it gave finite numbers of the right shape.
double error_of(const Checker& checker, const Expected& expected, const Answer& answer);

// Whether the output has the shape that the signature declares. Any does if it declares none.
bool has_declared_shape(const Signature& signature, const Input& input, const Output& output);

// Whether a reference's output may be a right answer: NaN never is, and infinity only where an
// argument may hold it.
bool is_legal_answer(const Signature& signature, const Output& output);

// Runs one submission in a fresh scratch folder, and a function in one warm process.
// What it has seen it can repeat: never use one for a public case after a hidden one.
class Runner {
public:
    virtual ~Runner() = default;

    // Answers a prefix of `cases`: at least one, and none past the first that ends in RE, TLE,
    // MLE or OLE. A function takes a batch of small cases at a time, so pass all that are wanted
    // and call again with the rest. A process that has died is replaced on the next call.
    virtual std::vector<Answer> run(std::span<const Input* const> cases) = 0;

    // From now on it holds hidden cases, and must be kept from runs whose output is shown.
    virtual void begin_hidden_cases() {}

    Solver solver() {
        return [this](std::span<const Input* const> cases) { return run(cases); };
    }

    Answer run_one(const Input& input) {
        const Input* const only = &input;
        return std::move(run({&only, 1}).front());
    }
};

// A submission, compiled and ready, whether it is a function or a program. Safe to share between
// threads, each with its own Runner.
class Runnable {
public:
    virtual ~Runnable() = default;
    virtual Form form() const = 0;
    // The first runner is the process that answered the examples, if the limits are the same.
    virtual std::unique_ptr<Runner> start(const Limits& limits,
                                          const CaseTexts* texts = nullptr) const = 0;
    // Like `start`, but it may reuse an idle process of the submission that has seen only public
    // cases, of any part. That saves loading a homework again.
    virtual std::unique_ptr<Runner> resume(const Limits& limits,
                                           const CaseTexts* texts = nullptr) const {
        return start(limits, texts);
    }
    // The student's line and the cause of a crash, from a rerun with checks on. May be empty.
    virtual std::string locate_crash(const Input& /*input*/, const Limits& /*limits*/) const {
        return {};
    }
};

struct Example {
    Input input;
    // None while a reference is being built: then finite numbers of the right shape are right.
    std::optional<Expected> expected;
};

// The author's files that every part of a homework is run with.
struct CourseFiles {
    std::string calls;    // the text of calls.py, or nothing
    std::string compare;  // the text of compare.py, or nothing
    std::vector<SourceFile> given;
    std::vector<std::string> modules;  // of all the parts
};

// How Python code is called, as far as the exercise says so.
struct Calling {
    std::optional<ArrayKind> arrays;
    // The exercise uses parts, a module, `forbid`, the course's files or no `result`. It is then
    // Python's alone, and no function is guessed.
    bool is_homework = false;
    std::string module;
    std::vector<std::string> forbid;
    std::shared_ptr<const CourseFiles> course;  // set for every homework
    // A reference gets doubles if it can take them, and `forbid` does not bind it.
    bool is_reference = false;
    // A known solution of one part. It is run in the part's module, on top of the source.
    std::optional<SourceFile> changes;
    // Changes each result's numbers before compare.py sees them, to find out whether junk passes.
    std::function<void(Output&)> spoil;
};

// What a submission is built for. It holds nothing hidden.
struct Task {
    Signature signature;
    Tolerance tolerance;
    Precision precision = Precision::double_precision;
    std::vector<Example> examples;  // never empty
    Calling calling;

    Checker checker() const { return {signature, tolerance}; }
};

struct BuildSettings {
    Limits limits;
    Containment containment;
    std::vector<std::string> compiler_flags;
};

struct Built {
    std::shared_ptr<const Runnable> runnable;  // null if it cannot be called at all
    Verdict verdict = Verdict::CE;             // then its verdict,
    std::string errors;                        // and why, with the student's file and line numbers
    std::vector<std::string> notes;            // how it was called, if not the plain way
    std::string printed;                       // while it was loading
    std::string warnings;                      // the compiler's, to show with a wrong answer
    // Up to the first that fails. These are the examples' grade: they are not run again.
    std::vector<Answer> example_answers;
    std::optional<ArrayKind> arrays;  // what a Python function is handed, unless that is a mixture
    bool is_compared = false;         // whether compare.py has a function for it
    // For one part of a homework: the judge could not grade it, and `errors` says why.
    bool is_judge_error() const { return !runnable && verdict == Verdict::JE; }
};

// Throws JudgeFault, as Runnable and Runner do, when the judge is at fault.
Built build(const Source& source, const Task& task, const BuildSettings& settings);

// The same for each part of a homework, which is loaded once for all of them.
std::vector<Built> build_parts(const Source& source, std::span<const Task> tasks,
                               const BuildSettings& settings);

}  // namespace lookback
