#pragma once

#include <optional>
#include <vector>

#include "judge/languages/launch.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// One process per case, which reads and writes text.
class ProgramRunner : public Runner {
public:
    ProgramRunner(std::shared_ptr<const Launch> launch, Signature signature, const Limits& limits,
                  const CaseTexts* texts = nullptr);

    std::vector<Answer> run(std::span<const Input* const> cases) override;
    void begin_hidden_cases() override { holds_hidden_cases_ = true; }

    // Whether it has read any of its cases so far.
    bool has_read_input() const { return has_read_input_; }

private:
    Answer read_output(const Usage& usage, const Input& input) const;

    std::shared_ptr<const Launch> launch_;
    Signature signature_;
    Limits limits_;
    const CaseTexts* texts_;
    std::unique_ptr<Sandbox> sandbox_;
    bool holds_hidden_cases_ = false;
    bool has_read_input_ = false;
};

// What went wrong with the latest run of a program in `sandbox`, if anything did.
std::optional<Answer> failure_of(const Usage& usage, const Sandbox& sandbox, const Launch& launch,
                                 const Limits& limits);

}  // namespace lookback
