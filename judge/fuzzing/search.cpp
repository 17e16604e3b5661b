#include "judge/fuzzing/search.hpp"

#include <rapidcheck/Random.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "generators/random.hpp"
#include "generators/rapidcheck/arbitrary.hpp"
#include "generators/suite.hpp"
#include "solution/reference.hpp"

namespace lookback {
namespace {

// The row opens with a whole suite, from small to large, so that even a slow program meets every
// family early. The rest is RapidCheck's.
class CaseRow {
public:
    explicit CaseRow(const std::string& seed)
        : opening_(make_suite("fuzz " + seed)), key_(Random(seed, "fuzz").bits()) {
        std::ranges::stable_sort(opening_, {},
                                 [](const TestCase& test) { return test.input.keys.size(); });
    }

    std::vector<Case> slice(std::size_t first, std::size_t end) const {
        // A generator counts its references, which threads must not share.
        const rc::Gen<Case> generator = any_case();
        std::vector<Case> cases;
        cases.reserve(end - first);
        for (std::size_t index = first; index < end; ++index) {
            cases.push_back(index < opening_.size()
                                ? opening_[index].input
                                : generator(rc::Random({key_, index, 0, 0})).value());
        }
        return cases;
    }

private:
    Suite opening_;
    std::uint64_t key_;
};

// Threads take blocks of the row in turn. Each block gets a new process, so what a function has
// been asked before a case depends on the seed alone.
class Search {
public:
    Search(const Program& program, const SearchSettings& settings)
        : program_(program),
          settings_(settings),
          deadline_(Clock::now() + settings.most_time),
          block_size_(program.form() == Form::function ? 8192 : 1),
          row_(settings.seed),
          end_(settings.most_cases) {}

    Searched run() {
        std::vector<std::future<void>> threads(settings_.jobs);
        for (auto& thread : threads) {
            thread = std::async(std::launch::async, [this] { take_blocks(); });
        }
        for (auto& thread : threads) {
            thread.get();
        }
        if (!failed_answer_) {
            return {.cases = passed_};
        }
        std::vector<Case> calls = row_.slice(end_ / block_size_ * block_size_, end_ + 1);
        Case input = std::move(calls.back());
        calls.pop_back();
        return {end_ + 1, Failure{std::move(input), std::move(*failed_answer_), std::move(calls)}};
    }

private:
    bool is_wanted(std::size_t index) const {
        return index < end_ && !faulted_ && (index == 0 || Clock::now() < deadline_);
    }

    void take_blocks() {
        constexpr std::size_t slice_size = 512;
        try {
            std::unique_ptr<Runner> runner;
            for (std::size_t first = 0; is_wanted(first = next_.fetch_add(block_size_));) {
                if (!runner || program_.form() == Form::function) {
                    runner = program_.start(settings_.limits);
                }
                const std::size_t end = std::min(first + block_size_, settings_.most_cases);
                for (; first < end && is_wanted(first); first += slice_size) {
                    run_slice(*runner, first, std::min(first + slice_size, end));
                }
            }
        } catch (...) {
            faulted_ = true;
            throw;
        }
    }

    void run_slice(Runner& runner, std::size_t first, std::size_t end) {
        const std::vector<Case> cases = row_.slice(first, end);
        std::vector<const Case*> inputs(cases.size());
        std::ranges::transform(cases, inputs.begin(), [](const Case& input) { return &input; });
        // Batches grow from one case, so that a slow function cannot run far past the deadline.
        std::size_t done = 0;
        while (done < cases.size() && is_wanted(first + done)) {
            const std::size_t batch =
                std::min((first + done) % block_size_ / 4 + 1, cases.size() - done);
            for (Answer& answer : runner.run(std::span(inputs).subspan(done, batch))) {
                if (verdict_on(attentionWeights(cases[done]), answer) != Verdict::AC) {
                    record_failure(first + done, std::move(answer));
                    return;
                }
                ++done;
            }
        }
        passed_ += done;
    }

    void record_failure(std::size_t index, Answer answer) {
        const std::lock_guard lock(mutex_);
        if (index < end_) {
            end_ = index;
            failed_answer_ = std::move(answer);
        }
    }

    const Program& program_;
    const SearchSettings& settings_;
    const Clock::time_point deadline_;
    const std::size_t block_size_;
    const CaseRow row_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> end_;  // falls to the first failure found so far
    std::atomic<std::size_t> passed_ = 0;
    std::atomic<bool> faulted_ = false;
    std::mutex mutex_;
    std::optional<Answer> failed_answer_;
};

}  // namespace

Searched search(const Program& program, const SearchSettings& settings) {
    return Search(program, settings).run();
}

}  // namespace lookback
