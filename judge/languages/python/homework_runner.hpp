// Runs the parts of a homework, which take turns in the same few processes.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages/function_runner.hpp"
#include "judge/languages/python/homework_compare.hpp"

namespace lookback::homework {

// The processes that have loaded one module of one submission. Between uses it keeps a few that
// have seen only public cases, and one that holds hidden ones.
class Processes {
public:
    // `first` has just been started from `launch`.
    Processes(std::shared_ptr<const Launch> launch, std::unique_ptr<DriverProcess> first);

    enum class Need {
        fresh,        // at most the examples of `part` have been put to it
        public_only,  // it has seen no hidden case
        hidden,
    };

    std::unique_ptr<DriverProcess> take(Need need, std::size_t part, const Limits& limits);

    // `examples_of` is the part whose examples were all that it was asked in this use, if so.
    void give_back(std::unique_ptr<DriverProcess> process, std::optional<std::size_t> examples_of);

private:
    std::shared_ptr<const Launch> launch_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<DriverProcess>> public_;  // the latest last
    std::unique_ptr<DriverProcess> hidden_;
    std::size_t uses_ = 0;
    std::optional<std::size_t> fresh_for_;
};

// One part, and the way in which it is called.
struct PartCall {
    std::shared_ptr<Processes> processes;
    std::size_t part = 0;
    Signature signature;
    Calling calling;
    ArrayKind arrays;
    std::string choice;
    std::optional<Comparer> comparer;
};

class PartRunner : public Runner {
public:
    PartRunner(std::shared_ptr<const PartCall> call, Processes::Need need, const Limits& limits);
    PartRunner(const PartRunner&) = delete;
    PartRunner& operator=(const PartRunner&) = delete;
    ~PartRunner() override;

    // A function that turns out to be missing gives RE.
    std::vector<Answer> run(std::span<const Input* const> cases) override;
    void begin_hidden_cases() override;

    // For `build_parts`, where a missing function gives CE.
    Answer run_example(const Input& input);
    Answer choose() { return process().choose(call_->choice); }

private:
    DriverProcess& process();
    std::vector<Answer> answer(std::span<const Input* const> cases);
    void give_back();

    std::shared_ptr<const PartCall> call_;
    Processes::Need need_;
    Limits limits_;
    std::unique_ptr<DriverProcess> process_;  // taken when it is first needed
    bool ran_only_examples_ = true;
};

std::shared_ptr<const Runnable> runnable_for(std::shared_ptr<const PartCall> call);

}  // namespace lookback::homework
