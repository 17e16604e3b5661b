#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <vector>

#include "judge/exercises/exercise.hpp"

namespace lookback {

using Clock = std::chrono::steady_clock;

// How long an investigation may go on. Counts bound it, so that its result is repeatable.
struct Effort {
    std::size_t calls;          // to a warm function, or to a known mistake, while shrinking
    std::size_t processes;      // started while shrinking
    std::size_t broken_limits;  // runs that may end in TLE, MLE or OLE
    Clock::duration backstop;
};

// A submission under investigation. It is given public cases only.
class Subject {
public:
    // `warm`, if given, must have seen no hidden case.
    Subject(const Exercise& exercise, const Runnable& runnable, Effort effort,
            Runner* warm = nullptr);

    const Exercise& exercise() const { return exercise_; }
    const Runnable& runnable() const { return runnable_; }
    bool is_function() const { return runnable_.form() == Form::function; }
    const Effort& effort() const { return effort_; }
    bool is_spent() const;

    Verdict verdict(const SolvedCase& test, const Answer& answer) const {
        return verdict_on(exercise_.checker(), test.expected, answer);
    }

    double error(const SolvedCase& test, const Answer& answer) const {
        return error_of(exercise_.checker(), test.expected, answer);
    }

    // In the one warm process. Answers a prefix of `inputs`.
    std::vector<Answer> ask(std::span<const Input* const> inputs);
    Answer ask(const Input& input);
    Solver solver() {
        return [this](std::span<const Input* const> inputs) { return ask(inputs); };
    }

    // In a new process, after `earlier`.
    Answer ask_afresh(const Input& input, std::span<const Input> earlier = {});

private:
    std::vector<Answer> ask(Runner& runner, std::span<const Input* const> inputs);

    const Exercise& exercise_;
    const Runnable& runnable_;
    Effort effort_;
    Clock::time_point deadline_;
    std::size_t broken_limits_ = 0;
    std::unique_ptr<Runner> own_runner_;
    Runner* warm_;
};

}  // namespace lookback
