#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "generators/suite.hpp"
#include "judge/grading/cores.hpp"
#include "judge/grading/result.hpp"
#include "judge/languages/source.hpp"
#include "judge/sandbox/settings.hpp"

namespace lookback {

// Everything but the source and the toolchain that decides a grade.
struct GradingSettings {
    std::string seed;
    std::vector<Case> saved_cases;  // findings of `fuzz`, added to the suite
    bool examples_only = false;
    Limits limits;
    Containment containment;
};

// The one way to grade: the command line, the web page and the workers all come here.
// Any number of threads may share one. Making one starts to generate the suite.
class Grader {
public:
    // Throws JudgeFault if this machine cannot contain submissions.
    explicit Grader(GradingSettings settings);
    ~Grader();

    // Never throws: a fault of the judge is JE.
    Result grade(const Source& source, Cores& cores) const;
    // The same, on one core.
    Result grade(const Source& source) const;

    // Runs the examples and then `inputs`, and reports on each in `trials`. Gives no score.
    Result try_out(const Source& source, std::span<const Case> inputs) const;

    const GradingSettings& settings() const;
    const Suite& suite() const;

    // Names the tests without revealing them.
    std::string suite_fingerprint() const;

    // Two sources with one key get one result: it covers the source, suite, limits, toolchain
    // and this build of the judge.
    std::string result_key(const Source& source) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace lookback
