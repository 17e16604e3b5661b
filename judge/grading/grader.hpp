// Grading one submission: build it, run the groups of tests, and explain a failure. The command
// line, the web page and the workers all come to the one Grader here.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/exercises/load.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/grading/cores.hpp"
#include "judge/grading/result.hpp"
#include "judge/languages/source.hpp"
#include "judge/sandbox/settings.hpp"

namespace lookback {

// Everything but the source and the toolchain that decides a grade.
struct GradingSettings {
    ExercisePointer exercise = default_exercise();  // with the limits on time and memory
    std::string seed;
    std::vector<Input> saved_cases;  // findings of `fuzz`, added to the suite
    bool examples_only = false;
    Containment containment;
    // From Grader::portable_tests on another machine, to be used in place of the seed's.
    std::string portable_tests;
};

// The tests that the settings stand for, for each of `parts_of` the exercise. Throws InputError if
// its author is at fault.
std::vector<MadeTests> tests_for(const GradingSettings& settings);

// Any number of threads may share one. Making one starts to generate the suite.
class Grader {
public:
    // Throws JudgeFault if this machine cannot contain submissions, and InputError if the
    // exercise's own code fails.
    explicit Grader(GradingSettings settings);
    ~Grader();

    // Never throws: a fault of the judge is JE.
    Result grade(const Source& source, Cores& cores) const;
    // The same, on one core.
    Result grade(const Source& source) const;

    // Runs the examples and then `inputs`, and reports on each in `trials`. Gives no score.
    // Of a homework it tries the part that is named, or else all, which takes no `inputs`.
    Result try_out(const Source& source, std::span<const Arguments> inputs,
                   std::string_view part = {}) const;

    const GradingSettings& settings() const;
    const Exercise& exercise() const { return *settings().exercise; }
    const TestSet& suite(std::size_t part = 0) const;

    // Names the tests without revealing them.
    std::string suite_fingerprint() const;

    // The tests as bytes, or nothing if every machine makes the same ones from the seed. A folder's
    // answers and allowances can depend on the last digits of its reference's libraries.
    std::string portable_tests() const;

    // Two sources with one key get one result: it covers the source, exercise, suite, limits,
    // toolchain and this build of the judge.
    std::string result_key(const Source& source) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace lookback
