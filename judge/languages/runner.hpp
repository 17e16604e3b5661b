#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/languages/source.hpp"
#include "judge/languages/verdict.hpp"
#include "judge/sandbox/settings.hpp"
#include "solution/case.hpp"

namespace lookback {

class CaseTexts;

enum class Form { function, program };

// What a submission did with one case. Nothing here is compared with the right weights yet.
struct Answer {
    // AC if it gave numbers, right or not; WA if it gave something else; or RE, TLE, MLE, OLE.
    Verdict ending = Verdict::AC;
    Weights weights;
    // Its author controls these two, so they may be shown only if the run saw no hidden case.
    std::string problem;  // why `ending` is not AC: a traceback, "returned None"…
    std::string printed;  // debug output; shared by the cases that ran in one batch
    double cpu_seconds = 0;
    std::size_t memory_bytes = 0;
};

// AC, WA or the way the run ended.
Verdict verdict_on(std::span<const double> expected, const Answer& answer);

// Runs one submission in a fresh scratch folder, and a function in one warm process.
// What it has seen it can repeat: never use one for a public case after a hidden one.
class Runner {
public:
    virtual ~Runner() = default;

    // Answers a prefix of `cases`: at least one, and none past the first that ends in RE, TLE,
    // MLE or OLE. A function takes a batch of small cases at a time, so pass all that are wanted
    // and call again with the rest. A process that has died is replaced on the next call.
    virtual std::vector<Answer> run(std::span<const Case* const> cases) = 0;

    Answer run_one(const Case& input) {
        const Case* const only = &input;
        return std::move(run({&only, 1}).front());
    }
};

// A submission, compiled and ready. Safe to share between threads, each with its own Runner.
class Program {
public:
    virtual ~Program() = default;
    virtual Form form() const = 0;
    virtual std::unique_ptr<Runner> start(const Limits& limits,
                                          const CaseTexts* texts = nullptr) const = 0;
};

struct Built {
    std::shared_ptr<const Program> program;  // null if the source is at fault
    std::string errors;                      // why, with the student's file and line numbers
};

// Throws JudgeFault, as Program and Runner do, when the judge is at fault.
Built build(const Source& source, const Limits& limits, const Containment& containment);

}  // namespace lookback
