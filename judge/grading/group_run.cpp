#include "judge/grading/group_run.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "judge/fuzzing/subject.hpp"

namespace lookback {
namespace {

bool passes(const TestCase& test, const Answer& answer) {
    return verdict_on(test.expected, answer) == Verdict::AC;
}

// Tests are taken in order and always finished, so none before a failure is left unanswered.
class SharedTests {
public:
    explicit SharedTests(std::span<const TestCase> tests) : tests_(tests), answers_(tests.size()) {}

    std::size_t left() const { return tests_.size() - std::min<std::size_t>(next_, tests_.size()); }

    void answer_next(Runner& runner) {
        if (const std::size_t index = next_++; index < tests_.size()) {
            answers_[index] = runner.run_one(tests_[index].input);
            if (!passes(tests_[index], answers_[index])) {
                next_ = tests_.size();
            }
        }
    }

    // Once every thread has ended.
    std::vector<Answer> take_answers() {
        const auto failed = std::ranges::mismatch(tests_, answers_, passes).in2;
        answers_.erase(failed == answers_.end() ? failed : failed + 1, answers_.end());
        return std::move(answers_);
    }

private:
    std::span<const TestCase> tests_;
    std::vector<Answer> answers_;
    std::atomic<std::size_t> next_ = 0;
};

}  // namespace

std::vector<Answer> answer_in_turn(Runner& runner, std::span<const TestCase> tests) {
    const std::vector<const Case*> inputs = inputs_of(tests);
    std::vector<Answer> answers;
    while (answers.size() < tests.size()) {
        for (Answer& answer : runner.run(std::span(inputs).subspan(answers.size()))) {
            answers.push_back(std::move(answer));
            if (!passes(tests[answers.size() - 1], answers.back())) {
                return answers;
            }
        }
    }
    return answers;
}

std::vector<Answer> answer_on_spare_cores(Runner& runner, std::span<const TestCase> tests,
                                          Cores& cores,
                                          const std::function<std::unique_ptr<Runner>()>& start) {
    SharedTests shared(tests);
    const auto help = [&](Cores::Claim /*held*/) {
        for (const auto own = start(); shared.left() > 0 && !cores.overbooked();) {
            shared.answer_next(*own);
        }
    };
    std::vector<std::future<void>> helpers;
    while (shared.left() > 0) {
        for (Cores::Claim core; shared.left() > helpers.size() + 1 && (core = cores.borrow());) {
            helpers.push_back(std::async(std::launch::async, help, std::move(core)));
        }
        shared.answer_next(runner);
    }
    for (auto& helper : helpers) {
        helper.get();
    }
    return shared.take_answers();
}

}  // namespace lookback
