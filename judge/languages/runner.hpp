// This folder turns a source into something that answers cases. `build` cleans the source, has its
// language (definition.hpp) offer ways to call it, and keeps the one that does best on the public
// examples (readings.hpp). The result starts Runners: a warm process with a driver for a function
// (protocol.hpp), or a process per case for a program. Nothing here sees a hidden case's answer.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/languages/source.hpp"
#include "judge/languages/verdict.hpp"
#include "judge/sandbox/settings.hpp"
#include "solution/signature.hpp"

namespace lookback {

class CaseTexts;

enum class Form { function, program };

// What a submission did with one case. Nothing here is compared with the right answer yet.
struct Answer {
    // AC if it gave numbers, right or not; WA if it gave something else; or RE, TLE, MLE, OLE.
    Verdict ending = Verdict::AC;
    Numbers numbers;
    // Its author controls these two, so they may be shown only if the run saw no hidden case.
    std::string problem;  // why `ending` is not AC: a traceback, "returned None"…
    std::string printed;  // debug output; shared by the cases that ran in one batch
    double cpu_seconds = 0;
    std::size_t memory_bytes = 0;
    // Of CPU and sleep: this case's share of its batch, so that the cases of a run add up.
    double spent_seconds = 0;
};

// AC, WA or the way the run ended.
Verdict verdict_on(const Tolerance& tolerance, std::span<const double> expected,
                   const Answer& answer);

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
    // The student's line and the cause of a crash, from a rerun with checks on. May be empty.
    virtual std::string locate_crash(const Input& /*input*/, const Limits& /*limits*/) const {
        return {};
    }
};

struct Example {
    Input input;
    // None while a reference is being built: then finite numbers of the right shape are right.
    std::optional<Numbers> expected;
};

// What a submission is built for. It holds nothing hidden.
struct Task {
    Signature signature;
    Tolerance tolerance;
    Precision precision = Precision::double_precision;
    std::vector<Example> examples;  // never empty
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
};

// Throws JudgeFault, as Runnable and Runner do, when the judge is at fault.
Built build(const Source& source, const Task& task, const BuildSettings& settings);

}  // namespace lookback
