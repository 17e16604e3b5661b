#pragma once

#include "judge/languages/runner.hpp"

namespace lookback::testing {

using Function = std::function<Output(const Input&)>;

// A submission that is a C++ function of the test's own.
class InProcess : public Runnable {
public:
    explicit InProcess(Function function) : function_(std::move(function)) {}

    Form form() const override { return Form::function; }

    std::unique_ptr<Runner> start(const Limits&, const CaseTexts*) const override {
        struct Calls : Runner {
            explicit Calls(Function function) : function(std::move(function)) {}
            std::vector<Answer> run(std::span<const Input* const> cases) override {
                return {{.output = function(*cases.front())}};
            }
            Function function;
        };
        return std::make_unique<Calls>(function_);
    }

private:
    Function function_;
};

}  // namespace lookback::testing
