#pragma once

#include "judge/languages/old/launch.hpp"

namespace lookback::old {

// One process per case, which reads and writes text.
class ProgramRunner : public Runner {
public:
    ProgramRunner(std::shared_ptr<const Launch> launch, const Limits& limits,
                  const CaseTexts* texts = nullptr);

    std::vector<Answer> run(std::span<const Input* const> cases) override;

private:
    Answer run_case(const Invocation& invocation, const Input& input);
    Answer read_output(const Usage& usage) const;

    std::shared_ptr<const Launch> launch_;
    Limits limits_;
    const CaseTexts* texts_;
    std::unique_ptr<Sandbox> sandbox_;
    std::ptrdiff_t staged_files_ = 0;
    bool quick_has_failed_ = false;
};

}  // namespace lookback::old
