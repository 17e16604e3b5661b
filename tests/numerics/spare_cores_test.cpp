#include <gtest/gtest.h>

#include <latch>
#include <thread>

#include "judge/grading/group_run.hpp"
#include "solution/case.hpp"

namespace lookback {
namespace {

// Each test's query is its own number, and so is its right answer.
TestSet numbered_tests(int count) {
    TestSet tests;
    for (int index = 0; index < count; ++index) {
        const double number = index;
        tests.push_back({.input = {{}, {{number}}}, .expected = {list_output({number})}});
    }
    return tests;
}

class ScriptedRunner : public Runner {
public:
    explicit ScriptedRunner(std::function<Verdict(int test)> script) : script_(std::move(script)) {}

    std::vector<Answer> run(std::span<const Input* const> cases) override {
        const Numbers& query = cases.front()->arguments.front();
        return {{.ending = script_(static_cast<int>(query.front())), .output = list_output(query)}};
    }

private:
    std::function<Verdict(int)> script_;
};

std::vector<Answer> run_script(Cores& cores, const std::function<Verdict(int)>& script) {
    const Cores::Claim own = cores.take();
    ScriptedRunner runner(script);
    const TestSet tests = numbered_tests(20);
    return answer_on_spare_cores({Checker(attention_signature(), {}), tests, 1}, runner, cores,
                                 [&] { return std::make_unique<ScriptedRunner>(script); });
}

TEST(SpareCores, AllRunAtOnceAndAreGivenBack) {
    Cores cores(3);
    std::latch all_running(3);
    const auto answers = run_script(cores, [&](int test) {
        if (test < 3) {
            all_running.arrive_and_wait();
        }
        return Verdict::AC;
    });
    ASSERT_EQ(answers.size(), 20);
    EXPECT_EQ(answers.back().output.numbers, Numbers{19});
    const std::array claims{cores.borrow(), cores.borrow(), cores.borrow()};
    EXPECT_NE(claims.back(), nullptr);
    EXPECT_EQ(cores.borrow(), nullptr);
}

TEST(SpareCores, TheEarliestFailureCountsThoughItEndsLast) {
    Cores cores(2);
    std::latch later_one_failed(1);
    const auto answers = run_script(cores, [&](int test) {
        if (test == 4) {
            later_one_failed.wait();
            return Verdict::TLE;
        }
        if (test == 7) {
            later_one_failed.count_down();
            return Verdict::RE;
        }
        return Verdict::AC;
    });
    ASSERT_EQ(answers.size(), 5);
    EXPECT_EQ(answers.back().ending, Verdict::TLE);
}

TEST(SpareCores, AFaultOnABorrowedCoreIsNotAWrongAnswer) {
    Cores cores(2);
    std::latch both_running(2);
    const auto caller = std::this_thread::get_id();
    const auto script = [&](int test) {
        if (test < 2) {
            both_running.arrive_and_wait();
        }
        return std::this_thread::get_id() == caller ? Verdict::AC
                                                    : throw std::runtime_error("no sandbox");
    };
    EXPECT_THROW(run_script(cores, script), std::runtime_error);
}

}  // namespace
}  // namespace lookback
