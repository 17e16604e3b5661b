#include "judge/fuzzing/subject.hpp"

namespace lookback {

std::vector<const Case*> inputs_of(std::span<const TestCase> tests) {
    std::vector<const Case*> inputs;
    for (const TestCase& test : tests) {
        inputs.push_back(&test.input);
    }
    return inputs;
}

Subject::Subject(const Program& program, const Limits& limits, Effort effort, Runner* warm)
    : program_(program),
      limits_(limits),
      effort_(effort),
      deadline_(Clock::now() + effort.backstop),
      warm_(warm) {}

bool Subject::is_spent() const {
    return broken_limits_ >= effort_.broken_limits || Clock::now() > deadline_;
}

std::vector<Answer> Subject::ask(Runner& runner, std::span<const Case* const> cases) {
    std::vector<Answer> answers = runner.run(cases);
    broken_limits_ += broke_limit(answers.back().ending) ? 1 : 0;
    return answers;
}

std::vector<Answer> Subject::ask(std::span<const Case* const> cases) {
    if (warm_ == nullptr) {
        own_runner_ = program_.start(limits_);
        warm_ = own_runner_.get();
    }
    return ask(*warm_, cases);
}

Answer Subject::ask(const Case& input) {
    const Case* const only = &input;
    return std::move(ask({&only, 1}).front());
}

Answer Subject::ask_afresh(const Case& input, std::span<const Case> earlier) {
    if (!is_function()) {
        return ask(input);
    }
    const auto runner = program_.start(limits_);
    std::vector<const Case*> calls;
    for (const Case& call : earlier) {
        calls.push_back(&call);
    }
    for (std::size_t done = 0; done < calls.size();) {
        std::vector<Answer> answers = ask(*runner, std::span(calls).subspan(done));
        if (broke_limit(answers.back().ending)) {
            return std::move(answers.back());
        }
        done += answers.size();
    }
    const Case* const only = &input;
    return std::move(ask(*runner, {&only, 1}).front());
}

}  // namespace lookback
