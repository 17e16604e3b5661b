// A reference may be slow, so explaining a wrong answer asks it no more often than it must.
#include <gmock/gmock.h>

#include <atomic>

#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/fuzzing/shrinking.hpp"
#include "tests/numerics/in_process.hpp"

namespace lookback::testing {
namespace {

// Each entry of a list, plus 1 if it is above 0. So an entry of 0 is a tie.
class ReferenceCalls : public ::testing::Test {
protected:
    ReferenceCalls() {
        stepped.signature = {
            .function = "stepped",
            .sizes = {{"n", 1, 8}},
            .arguments = {{.name = "x", .axes = {{.size = 0}}, .low = -9, .high = 9}},
            .result = {{.size = 0}}};
        stepped.tolerance = {1e-6};
        stepped.reference = [this](std::span<const Input* const> inputs) {
            ++calls;
            Numbers numbers = inputs.front()->arguments.front();
            for (double& number : numbers) {
                number += number > 0 ? 1 : 0;
            }
            return std::vector<Answer>{{.output = list_output(numbers)}};
        };
    }

    SolvedCase measured(const Numbers& entries, Scrutiny scrutiny) {
        SolvedCase test{.input = {.sizes = {entries.size()}, .arguments = {entries}}};
        fill_in_answers(stepped, {&test, 1});
        calls = 0;
        allow_for_rounding(stepped, {&test, 1}, scrutiny);
        return test;
    }

    Exercise stepped;
    std::atomic<int> calls = 0;
};

TEST_F(ReferenceCalls, AQuietProbeIsNudgedOnlyTwice) {
    EXPECT_TRUE(stepped.checker().is_sharp(measured({3, -2}, Scrutiny::of_a_probe).expected));
    EXPECT_EQ(calls, 2);
    measured({3, -2}, Scrutiny::of_a_suite);
    EXPECT_GT(calls, 8);
}

TEST_F(ReferenceCalls, AProbeOnATieGetsTheAllowanceOfAHiddenCase) {
    const Expected probe = measured({3, 0}, Scrutiny::of_a_probe).expected;
    EXPECT_TRUE(stepped.checker().is_blunt(probe));
    EXPECT_EQ(probe.allowances, measured({3, 0}, Scrutiny::of_a_suite).expected.allowances);
}

TEST_F(ReferenceCalls, NoProbeWithTwoEqualLeadersPassesForQuiet) {
    stepped.reference = [](std::span<const Input* const> inputs) {
        const Numbers& entries = inputs.front()->arguments.front();
        Numbers marks(entries.size());
        marks[std::ranges::max_element(entries) - entries.begin()] = 1;
        return std::vector<Answer>{{.output = list_output(marks)}};
    };
    constexpr std::size_t length = 24;
    for (std::size_t first = 0; first < length; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            Numbers entries(length, 0.5);
            entries[first] = entries[second] = 1;
            EXPECT_TRUE(
                stepped.checker().is_blunt(measured(entries, Scrutiny::of_a_probe).expected))
                << first << " and " << second;
        }
    }
}

TEST_F(ReferenceCalls, StudentsShareTheAnswersToTheirShrinks) {
    const SolvedCase start = measured({3.25, -2.5, 7.75}, Scrutiny::of_a_probe);
    const auto shrunk_for = [&](double answer) {
        const InProcess student(
            [=](const Input& input) { return list_output(Numbers(input.entries(), answer)); });
        Subject subject(stepped, student, {400, 24, 1, std::chrono::seconds(600)});
        calls = 0;
        return shrink_failure(subject, {start, subject.ask(start.input)}, {}).failure.test.input;
    };
    const Input first = shrunk_for(100);
    const int first_calls = calls;
    EXPECT_EQ(shrunk_for(200), first);
    EXPECT_LT(calls, first_calls);
}

}  // namespace
}  // namespace lookback::testing
