#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <vector>

#include "generators/suite.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

using Clock = std::chrono::steady_clock;

inline bool broke_limit(Verdict verdict) {
    return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
}

// In the form that a Runner takes.
std::vector<const Case*> inputs_of(std::span<const TestCase> tests);

// How long an investigation may go on. Counts bound it, so that its result is repeatable.
struct Effort {
    std::size_t calls;          // to a warm function, or to a model of it, while shrinking
    std::size_t processes;      // started while shrinking
    std::size_t broken_limits;  // runs that may end in TLE, MLE or OLE
    Clock::duration backstop;
};

// A submission under investigation. It is given public cases only.
class Subject {
public:
    // `warm`, if given, must have seen no hidden case.
    Subject(const Program& program, const Limits& limits, Effort effort, Runner* warm = nullptr);

    bool is_function() const { return program_.form() == Form::function; }
    const Effort& effort() const { return effort_; }
    bool is_spent() const;

    // In the one warm process. Answers a prefix of `cases`.
    std::vector<Answer> ask(std::span<const Case* const> cases);
    Answer ask(const Case& input);

    // In a new process, after `earlier`.
    Answer ask_afresh(const Case& input, std::span<const Case> earlier = {});

private:
    std::vector<Answer> ask(Runner& runner, std::span<const Case* const> cases);

    const Program& program_;
    Limits limits_;
    Effort effort_;
    Clock::time_point deadline_;
    std::size_t broken_limits_ = 0;
    std::unique_ptr<Runner> own_runner_;
    Runner* warm_;
};

}  // namespace lookback
