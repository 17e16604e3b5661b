#pragma once

#include <optional>
#include <string>

#include "judge/languages/old/launch.hpp"

namespace lookback::old {

// What a driver found when it loaded a submission.
struct Loaded {
    bool function = false;
    bool module = false;
    bool read_input = false;
    std::optional<std::string> program;  // it has no function; for Java, the main class
    std::optional<std::string> syntax_error;
};

// The case on a driver's standard input, for scripts that read as they load.
const Input& loading_case();

// One warm process, which gets batches of cases as raw doubles.
class FunctionRunner : public Runner {
public:
    FunctionRunner(std::shared_ptr<const Launch> launch, const Limits& limits);

    // Starts the process. If that goes wrong, the next case gets the blame.
    Loaded load();

    std::vector<Answer> run(std::span<const Input* const> cases) override;

private:
    std::vector<Answer> exchange(std::span<const Input* const> batch);

    std::shared_ptr<const Launch> launch_;
    Limits limits_;
    std::unique_ptr<Sandbox> sandbox_;
    std::optional<Answer> load_failure_;
    bool one_at_a_time_ = false;
    std::string request_;
};

}  // namespace lookback::old
