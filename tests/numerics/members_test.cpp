// The checker on results with shapes, members and allowances.
#include <gmock/gmock.h>

#include "checker/check.hpp"
#include "checker/closeness.hpp"

namespace lookback::testing {
namespace {

const Signature any_function;
const Checker plain_checker(any_function, {1e-6});

std::string said_of(const Output& expected, const Output& got) {
    std::string message = plain_checker.compare({expected}, got).message;
    EXPECT_EQ(message.empty(), plain_checker.accepts({expected}, got));
    return message;
}

TEST(Members, AreCheckedByStructureThenShapeThenValue) {
    const Output right{{{"dx", {1, 3}}, {"out", {}}}, {1, 2, 3, 4}};
    EXPECT_EQ(said_of(right, right), "");
    EXPECT_EQ(said_of(right, {right.members, {1, 2, 5, 4}}),
              "`dx[0][2]`: expected 3, got 5, off by 2 (1e-06 is allowed); `out` is right");
    EXPECT_EQ(said_of(right, {{{"dx", {3, 1}}, {"out", {}}}, {1, 2, 3, 9}}),
              "`dx` is an array of shape (3, 1), not an array of shape (1, 3); `out` is wrong too");
    EXPECT_EQ(said_of(right, {{{"dw", {1, 3}}, {"out", {}}}, right.numbers}),
              "`dx` is missing; `dw` is not asked for; `out` is right");
    EXPECT_EQ(said_of(right, array_output({}, {4})),
              "the function returned a number, not 2 values (`dx` and `out`)");
}

TEST(Members, AWrongShapeIsWrongWhateverItsNumbers) {
    const Comparison turned =
        plain_checker.compare({array_output({1, 2}, {1, 2})}, array_output({2, 1}, {1, 2}));
    EXPECT_EQ(turned.message,
              "the function returned an array of shape (2, 1), not an array of shape (1, 2)");
    EXPECT_FALSE(turned.wrong.at(""));
}

TEST(Members, ATupleOfLikeArraysIsOneArray) {
    const Output tuple{{{"0.0", {}}, {"0.1", {}}, {"1.0", {}}, {"1.1", {}}}, {1, 2, 3, 4}};
    EXPECT_EQ(said_of(tuple, array_output({2, 2}, tuple.numbers)), "");
    EXPECT_EQ(said_of(array_output({2, 2}, tuple.numbers), tuple), "");
    EXPECT_NE(said_of(tuple, list_output(tuple.numbers)), "");
}

TEST(Members, WholeNumbersAreExact) {
    const Output count{{{"", {}, MemberType::whole}}, {3}};
    EXPECT_EQ(said_of(count, array_output({}, {3})), "");
    EXPECT_NE(said_of(count, array_output({}, {3 + 1e-9})), "");
}

TEST(Members, NoAllowanceExcusesNaNOrInfinity) {
    const Expected tie{list_output({1}), {HUGE_VAL}};
    EXPECT_TRUE(plain_checker.is_blunt(tie));
    EXPECT_TRUE(plain_checker.accepts(tie, list_output({-1e9})));
    for (const double number : {HUGE_VAL, -HUGE_VAL, std::nan("")}) {
        EXPECT_FALSE(plain_checker.accepts(tie, list_output({number})));
        EXPECT_EQ(plain_checker.error(tie, list_output({number})), HUGE_VAL);
    }
}

TEST(Members, AnInfiniteAnswerMustMatch) {
    const Checker relative(any_function, {1e-6, 1e-4});
    const Expected masked{list_output({-HUGE_VAL})};
    EXPECT_TRUE(relative.accepts(masked, masked));
    EXPECT_FALSE(relative.accepts(masked, list_output({-1e300})));
    EXPECT_TRUE(answers_differ({1e-6, 1e-4}, Numbers{HUGE_VAL}, Numbers{1}));
    EXPECT_TRUE(answers_differ({1e-6}, Numbers{HUGE_VAL}, Numbers{1}));
    EXPECT_FALSE(answers_differ({1e-6}, Numbers{HUGE_VAL, NAN}, Numbers{HUGE_VAL, NAN}));
}

}  // namespace
}  // namespace lookback::testing
