#include "judge/exercises/sandboxed_solver.hpp"

#include <memory>
#include <mutex>

namespace lookback {
namespace {

class SandboxedSolver {
public:
    SandboxedSolver(std::function<Built()> make, const Limits& limits)
        : make_(std::move(make)), limits_(limits) {}

    std::vector<Answer> answer(std::span<const Input* const> inputs) {
        const Built& built = built_.get("", make_);
        if (!built.runnable) {
            return {{.ending = built.verdict, .problem = built.errors}};
        }
        std::unique_ptr<Runner> runner = take_idle();
        if (!runner) {
            runner = built.runnable->start(limits_);
        }
        std::vector<Answer> answers = runner->run(inputs);
        const std::lock_guard lock(mutex_);
        idle_.push_back(std::move(runner));
        return answers;
    }

private:
    std::unique_ptr<Runner> take_idle() {
        const std::lock_guard lock(mutex_);
        if (idle_.empty()) {
            return nullptr;
        }
        std::unique_ptr<Runner> runner = std::move(idle_.back());
        idle_.pop_back();
        return runner;
    }

    std::function<Built()> make_;
    Limits limits_;
    Memo<Built> built_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Runner>> idle_;
};

}  // namespace

Solver sandboxed_solver(std::function<Built()> make, const Limits& limits) {
    return [solver = std::make_shared<SandboxedSolver>(std::move(make), limits)](
               std::span<const Input* const> inputs) { return solver->answer(inputs); };
}

}  // namespace lookback
