#include "judge/fuzzing/subject.hpp"

namespace lookback {

Subject::Subject(const Exercise& exercise, const Runnable& runnable, Effort effort, Runner* warm)
    : exercise_(exercise),
      runnable_(runnable),
      effort_(effort),
      deadline_(Clock::now() + effort.backstop),
      warm_(warm) {}

bool Subject::is_spent() const {
    return broken_limits_ >= effort_.broken_limits || Clock::now() > deadline_;
}

std::vector<Answer> Subject::ask(Runner& runner, std::span<const Input* const> inputs) {
    std::vector<Answer> answers = runner.run(inputs);
    broken_limits_ += broke_limit(answers.back().ending) ? 1 : 0;
    return answers;
}

std::vector<Answer> Subject::ask(std::span<const Input* const> inputs) {
    if (warm_ == nullptr) {
        own_runner_ = runnable_.resume(exercise_.limits);
        warm_ = own_runner_.get();
    }
    return ask(*warm_, inputs);
}

Answer Subject::ask(const Input& input) {
    const Input* const only = &input;
    return std::move(ask({&only, 1}).front());
}

Answer Subject::ask_afresh(const Input& input, std::span<const Input> earlier) {
    if (!is_function()) {
        return ask(input);
    }
    const auto runner = runnable_.start(exercise_.limits);
    const Solver afresh = [&](auto some) { return ask(*runner, some); };
    Answer last;
    const auto keep = [&](std::size_t, Answer& answer) {
        last = std::move(answer);
        return !broke_limit(last.ending);
    };
    // The case gets a batch of its own, so that what it printed is its own.
    if (for_each_answer(afresh, pointers_to(earlier), keep)) {
        for_each_answer(afresh, pointers_to({&input, 1}), keep);
    }
    return last;
}

}  // namespace lookback
