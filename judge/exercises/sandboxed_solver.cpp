#include "judge/exercises/sandboxed_solver.hpp"

namespace lookback {

std::vector<Answer> SandboxedSolver::answer(std::span<const Input* const> inputs) {
    const Built& code = built();
    if (!code.runnable) {
        return {{.ending = code.verdict, .problem = code.errors}};
    }
    std::unique_ptr<Runner> runner = idle_.take();
    if (!runner) {
        runner = code.runnable->start(limits_);
    }
    std::vector<Answer> answers = runner->run(inputs);
    idle_.put_back(std::move(runner));
    return answers;
}

void SandboxedSolver::end_idle_processes() {
    while (idle_.take()) {
    }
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
