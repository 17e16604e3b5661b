#include "judge/fuzzing/search.hpp"

#include <rapidcheck/Random.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "generators/random.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/exercises/tests.hpp"

namespace lookback {
namespace {

// A function gets a new process for each block, and a block is made and solved in slices.
constexpr std::size_t function_block = 8192;
constexpr std::size_t largest_slice = 512;
// A slice or a batch is this many times smaller than all that came before it in its block, so
// that slow code cannot run far past the deadline.
constexpr std::size_t growth_divisor = 4;
// Measuring what rounding excuses takes many calls of the reference. A smaller error than this
// share of the tolerance is reported without it.
constexpr double error_worth_measuring = 0.25;

// The sequence opens with a whole suite, from small to large, so that even a slow program meets
// every family early. The rest is drawn by RapidCheck's random numbers.
class CaseSequence {
public:
    CaseSequence(const Exercise& exercise, const std::string& seed)
        : exercise_(exercise),
          opening_(planned_inputs(exercise, "fuzz " + seed)),
          key_(Random(seed, "fuzz").bits()) {
        std::ranges::stable_sort(opening_, {},
                                 [](const SolvedCase& test) { return test.input.bulk(); });
    }

    // An illegal case has no answer.
    TestSet slice(std::size_t first, std::size_t end) const {
        TestSet cases;
        cases.reserve(end - first);
        for (std::size_t index = first; index < end; ++index) {
            cases.push_back(index < opening_.size()
                                ? opening_[index]
                                : draw_unsolved(exercise_, rc::Random({key_, index, 0, 0}).next()));
        }
        fill_in_answers(exercise_, cases);
        return cases;
    }

private:
    const Exercise& exercise_;
    TestSet opening_;
    std::uint64_t key_;
};

// Threads take blocks of the sequence in turn. Each block gets a new process, so what a function
// has been asked before a case depends on the seed alone.
class Search {
public:
    Search(const Exercise& exercise, const Runnable& runnable, const SearchSettings& settings)
        : exercise_(exercise),
          runnable_(runnable),
          settings_(settings),
          deadline_(Clock::now() + settings.most_time),
          block_size_(runnable.form() == Form::function ? function_block : 1),
          sequence_(exercise, settings.seed),
          end_(settings.most_cases),
          coverage_(exercise.signature) {}

    Searched run() {
        std::vector<std::future<void>> threads(settings_.jobs);
        for (auto& thread : threads) {
            thread = std::async(std::launch::async, [this] { take_blocks(); });
        }
        for (auto& thread : threads) {
            thread.get();
        }
        if (!failure_) {
            return {.cases = tried_, .left_out = left_out_, .coverage = std::move(coverage_)};
        }
        for (SolvedCase& call : sequence_.slice(end_ / block_size_ * block_size_, end_)) {
            if (call.has_answer()) {
                failure_->earlier.push_back(std::move(call.input));
            }
        }
        return {.cases = end_ + 1, .failure = std::move(failure_)};
    }

private:
    bool is_wanted(std::size_t index) const {
        return index < end_ && !faulted_ && (index == 0 || Clock::now() < deadline_);
    }

    void take_blocks() {
        try {
            std::unique_ptr<Runner> runner;
            for (std::size_t first = 0; is_wanted(first = next_.fetch_add(block_size_));) {
                if (!runner || runnable_.form() == Form::function) {
                    runner = runnable_.start(exercise_.limits);
                }
                const std::size_t end = std::min(first + block_size_, settings_.most_cases);
                for (std::size_t length = 0; first < end && is_wanted(first); first += length) {
                    length = std::min(
                        {first % block_size_ / growth_divisor + 1, largest_slice, end - first});
                    run_slice(*runner, first, first + length);
                }
            }
        } catch (...) {
            faulted_ = true;
            throw;
        }
    }

    void run_slice(Runner& runner, std::size_t first, std::size_t end) {
        TestSet cases = sequence_.slice(first, end);
        Coverage covered(exercise_.signature);
        std::vector<std::size_t> legal;
        std::vector<const Input*> inputs;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            if (cases[index].has_answer()) {
                legal.push_back(index);
                inputs.push_back(&cases[index].input);
            }
        }
        const auto passes = [&](std::size_t place, Answer& answer) {
            SolvedCase& test = cases[legal[place]];
            double error = error_of(exercise_.checker(), test.expected, answer);
            if (error > error_worth_measuring) {
                if (fails_beyond_rounding(exercise_, test, answer)) {
                    record_failure(first + legal[place], {std::move(test), std::move(answer)});
                    return false;
                }
                error = excused_error(test, answer);
            }
            if (test.has_answer()) {
                covered.add(exercise_.signature, test.input, error);
            } else {
                ++left_out_;
            }
            return true;
        };
        if (!for_each_answer(runner.solver(), inputs, passes)) {
            return;
        }
        tried_ += cases.size();
        left_out_ += cases.size() - legal.size();
        const std::lock_guard lock(mutex_);
        coverage_.add(covered);
    }

    double excused_error(SolvedCase& test, const Answer& answer) const {
        if (test.expected.allowances.empty()) {
            allow_for_rounding(exercise_, {&test, 1}, Scrutiny::of_a_suite);
        }
        return test.has_answer() ? error_of(exercise_.checker(), test.expected, answer) : 0;
    }

    void record_failure(std::size_t index, Failure failure) {
        const std::lock_guard lock(mutex_);
        if (index < end_) {
            end_ = index;
            failure_ = std::move(failure);
        }
    }

    const Exercise& exercise_;
    const Runnable& runnable_;
    const SearchSettings& settings_;
    const Clock::time_point deadline_;
    const std::size_t block_size_;
    const CaseSequence sequence_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> end_;  // falls to the first failure found so far
    std::atomic<std::size_t> tried_ = 0;
    std::atomic<std::size_t> left_out_ = 0;
    std::atomic<bool> faulted_ = false;
    std::mutex mutex_;
    std::optional<Failure> failure_;
    Coverage coverage_;
};

}  // namespace

Searched search(const Exercise& exercise, const Runnable& runnable,
                const SearchSettings& settings) {
    return Search(exercise, runnable, settings).run();
}

}  // namespace lookback
