#pragma once

#include <optional>
#include <string>

#include "judge/languages/launch.hpp"
#include "judge/languages/protocol.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// One warm process, which gets batches of cases as raw doubles.
class FunctionRunner : public Runner {
public:
    FunctionRunner(std::shared_ptr<const Launch> launch, Signature signature, const Limits& limits);

    struct Start {
        Loaded loaded;
        std::string printed;
        std::optional<Answer> failure;  // unless the function is ready to be called
    };

    // Starts the process. `run` does so itself when there is none, and blames a failure on its
    // case.
    Start start();

    std::vector<Answer> run(std::span<const Input* const> cases) override;
    void begin_hidden_cases() override { holds_hidden_cases_ = true; }

private:
    Usage send(std::span<const Input* const> batch);
    std::vector<Answer> exchange(std::span<const Input* const> batch);
    std::string printed() const;

    std::shared_ptr<const Launch> launch_;
    Signature signature_;
    Limits limits_;
    std::unique_ptr<Sandbox> sandbox_;
    bool holds_hidden_cases_ = false;
    bool one_at_a_time_ = false;
    std::string request_;
};

}  // namespace lookback
