#include "judge/grading/group_run.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "judge/exercises/exercise.hpp"

namespace lookback {
namespace {

// Each batch costs a round trip through the sandbox, and the cases after a failure are wasted work.
constexpr std::size_t first_batch_if_failing = 8;
constexpr std::size_t first_batch_if_passing = 32;

// Follows the answers in the order of the tests, and tells when the group has ended.
class Progress {
public:
    explicit Progress(const GroupRun& run) : run_(run), seconds_left_(run.seconds) {}

    bool goes_on() const {
        return !failed_ && seconds_left_ > 0 && answers_.size() < run_.tests.size();
    }
    std::size_t done() const { return answers_.size(); }

    void add(Answer answer) {
        if (goes_on()) {
            failed_ = verdict_on(run_.checker, run_.tests[done()].expected, answer) != Verdict::AC;
            seconds_left_ -= answer.spent_seconds;
            answers_.push_back(std::move(answer));
        }
    }

    std::vector<Answer> take_answers() { return std::move(answers_); }

private:
    const GroupRun& run_;
    double seconds_left_;
    bool failed_ = false;
    std::vector<Answer> answers_;
};

// Tests are taken in order and always finished, so none before a failure is left unanswered.
class SharedTests {
public:
    explicit SharedTests(const GroupRun& run)
        : run_(run), answers_(run.tests.size()), seconds_left_(run.seconds) {}

    std::size_t left() const {
        return seconds_left_ > 0 ? answers_.size() - std::min<std::size_t>(next_, answers_.size())
                                 : 0;
    }

    void answer_next(Runner& runner) {
        if (const std::size_t index = next_++; index < answers_.size()) {
            const SolvedCase& test = run_.tests[index];
            const Answer& answer = answers_[index].emplace(runner.run_one(test.input));
            seconds_left_ -= answer.spent_seconds;
            if (verdict_on(run_.checker, test.expected, answer) != Verdict::AC) {
                next_ = answers_.size();
            }
        }
    }

    // Once every thread has ended.
    std::vector<Answer> take_answers() {
        Progress progress(run_);
        for (std::optional<Answer>& answer : answers_) {
            if (!answer) {
                break;
            }
            progress.add(std::move(*answer));
        }
        return progress.take_answers();
    }

private:
    const GroupRun& run_;
    std::vector<std::optional<Answer>> answers_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<double> seconds_left_;
};

}  // namespace

std::vector<Answer> answer_in_turn(const GroupRun& run, Runner& runner) {
    const std::vector<const Input*> inputs = inputs_of(run.tests);
    const std::size_t first_batch =
        run.is_likely_to_pass ? first_batch_if_passing : first_batch_if_failing;
    Progress progress(run);
    while (progress.goes_on()) {
        // Batches double, so that a slow function cannot run far past the time that is left.
        const std::size_t done = progress.done();
        const std::size_t batch = std::min(std::max(done, first_batch), inputs.size() - done);
        for (Answer& answer : runner.run(std::span(inputs).subspan(done, batch))) {
            progress.add(std::move(answer));
        }
    }
    return progress.take_answers();
}

std::vector<Answer> answer_on_spare_cores(const GroupRun& run, Runner& runner, Cores& cores,
                                          const std::function<std::unique_ptr<Runner>()>& start) {
    SharedTests shared(run);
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
