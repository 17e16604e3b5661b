#include "judge/exercises/sandboxed_solver.hpp"

namespace lookback {

std::vector<Answer> SandboxedSolver::answer(std::span<const Input* const> inputs) {
    const Built& code = built();
    if (!code.runnable) {
        return {{.ending = code.verdict, .problem = code.errors}};
    }
    std::unique_ptr<Runner> runner = take_idle();
    if (!runner) {
        runner = code.runnable->start(limits_);
    }
    std::vector<Answer> answers = runner->run(inputs);
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(runner));
    return answers;
}

void SandboxedSolver::end_idle_processes() {
    while (take_idle()) {
    }
}

std::unique_ptr<Runner> SandboxedSolver::take_idle() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) {
        return nullptr;
    }
    std::unique_ptr<Runner> runner = std::move(idle_.back());
    idle_.pop_back();
    return runner;
}

Solver as_solver(std::shared_ptr<SandboxedSolver> solver) {
    return [solver = std::move(solver)](std::span<const Input* const> inputs) {
        return solver->answer(inputs);
    };
}

Solver sandboxed_solver(std::function<Built()> make, const Limits& limits) {
    return as_solver(std::make_shared<SandboxedSolver>(std::move(make), limits));
}

}  // namespace lookback
