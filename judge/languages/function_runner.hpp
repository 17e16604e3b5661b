#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/languages/launch.hpp"
#include "judge/languages/protocol.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// One warm process, which gets batches of cases as raw doubles. If it dies, the next call that
// needs it starts another.
class DriverProcess {
public:
    DriverProcess(std::shared_ptr<const Launch> launch, const Limits& limits);

    struct Start {
        Loaded loaded;
        std::string printed;
        std::optional<Answer> failure;  // unless the function is ready to be called
    };

    // The answer to the case at `index`, if the reply is one. Exceptions are read for it.
    using Reader = std::function<std::optional<Answer>(const Reply& reply, std::size_t index)>;

    struct Call {
        const Signature& signature;
        Reader read;
        std::string choice;                        // for a homework: the JSON that names the part
        std::span<const std::string> attachments;  // if any, one to follow each case
    };

    Start start();

    // Has a homework's driver turn to a part. Gives AC with the driver's remark as its `problem`,
    // CE if there is no such function, or another failure.
    Answer choose(const std::string& choice);

    // As Runner::run does. A failure to start or to choose is blamed on the first case.
    std::vector<Answer> run(std::span<const Input* const> cases, const Call& call);

    void begin_hidden_cases() { holds_hidden_cases_ = true; }
    bool holds_hidden_cases() const { return holds_hidden_cases_; }
    bool is_running() const { return sandbox_ != nullptr; }
    const Limits& limits() const { return limits_; }

private:
    std::vector<std::string_view> request_for(std::span<const Input* const> batch,
                                              const Call& call);
    std::vector<Answer> exchange(std::span<const std::string_view> request, std::size_t cases,
                                 const Reader& read);
    std::string printed() const;

    std::shared_ptr<const Launch> launch_;
    Limits limits_;
    std::unique_ptr<Sandbox> sandbox_;
    bool holds_hidden_cases_ = false;
    std::string chosen_;
    bool has_served_others_ = false;
    std::optional<std::string> one_at_a_time_;  // the choice that prints too much for batches
    std::string request_;
};

class FunctionRunner : public Runner {
public:
    FunctionRunner(std::shared_ptr<const Launch> launch, Signature signature, const Limits& limits);

    using Start = DriverProcess::Start;

    // Starts the process. `run` does so itself when there is none.
    Start start() { return process_.start(); }

    std::vector<Answer> run(std::span<const Input* const> cases) override;
    void begin_hidden_cases() override { process_.begin_hidden_cases(); }

private:
    DriverProcess process_;
    Signature signature_;
};

}  // namespace lookback
