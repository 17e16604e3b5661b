#pragma once

#include <functional>
#include <memory>

#include "judge/exercises/exercise.hpp"
#include "judge/support/pool.hpp"

namespace lookback {

// Some code of an exercise's author, which runs in the sandbox like any submission. Its processes
// stay warm between calls. Any number of threads may use it.
class SandboxedSolver {
public:
    // `make` is called when the code is first wanted.
    SandboxedSolver(std::function<Built()> make, const Limits& limits)
        : make_(std::move(make)), limits_(limits) {}

    const Built& built() const { return built_.get("", make_); }

    // As a Solver does. If the code cannot be called at all, every answer says why.
    std::vector<Answer> answer(std::span<const Input* const> inputs);

    void end_idle_processes();

private:
    std::function<Built()> make_;
    Limits limits_;
    Memo<Built> built_;
    Pool<Runner> idle_;
};

Solver as_solver(std::shared_ptr<SandboxedSolver> solver);
Solver sandboxed_solver(std::function<Built()> make, const Limits& limits);

}  // namespace lookback
