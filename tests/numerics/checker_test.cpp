#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "checker/answer.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"
#include "tests/numerics/property.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

std::string rejection(const Weights& expected, std::string_view output) {
    const auto [got, problem] = read_answer(output);
    return problem.empty() ? compare(expected, got).value_or("") : problem;
}

TEST(Checker, IncludesTheBoundaryOnBothSides) {
    expect_property(2000, [] {
        const int millionths = *rc::gen::resize(100, rc::gen::inRange(1, 1000000));
        const Weights expected{millionths / 1e6};
        for (const int side : {-1, 1}) {
            RC_ASSERT(rejection(expected, fmt::format("{}e-6", millionths + side)).empty());
            RC_ASSERT(!rejection(expected,
                                 fmt::format("{}e-14", (millionths + side) * 100000000LL + side))
                           .empty());
        }
    });
}

TEST(Checker, AcceptsRightWeightsInFullOrAtSixDecimals) {
    expect_property(1000, [](const Case& input) {
        const Weights expected = attentionWeights(input);
        RC_ASSERT(read_answer(format_weights(expected)).weights == expected);
        std::string rounded;
        for (const double weight : expected) {
            rounded += fmt::format("{:.6f}\n", weight);
        }
        RC_ASSERT(rejection(expected, rounded).empty());
    });
}

TEST(Checker, NamesAnyOneWrongWeight) {
    expect_property(1000, [](const Case& input) {
        const Weights expected = attentionWeights(input);
        Weights got = expected;
        const auto index = *rc::gen::inRange<std::size_t>(0, got.size());
        got[index] += *rc::gen::element<double>(1.001e-6, -1.001e-6, 1, NAN, INFINITY, -INFINITY);
        RC_ASSERT(!accepts(expected, got));
        RC_ASSERT(
            compare(expected, got).value_or("").starts_with(fmt::format("weight {}:", index + 1)));
    });
}

TEST(Checker, DoesNotJudgeTheSum) {
    EXPECT_TRUE(accepts(Weights(978, 1.0 / 978), Weights(978, 0.001022)));
}

TEST(Checker, ReadsListsAsLanguagesPrintThem) {
    for (const std::string_view output :
         {"0.25 0.75", "\xEF\xBB\xBF.25\r\n+7.5E-1\r\n", "[0.25, 0.75]\n", "[0.25,0.75]",
          "0.25,0.75", "(0.25, 0.75)", "{0.25, 0.75}", "[0.25 0.75]", "[2.5e-01\n 7.5e-01]",
          "[\n  0.25,\n  0.75\n]\n", "array([0.25, 0.75])",
          "array([0.25, 0.75],\n      dtype=float32)", "[np.float64(0.25), np.float64(0.75)]",
          "Float64Array(2) [ 0.25, 0.75 ]"}) {
        EXPECT_EQ(rejection({0.25, 0.75}, output), "") << output;
    }
    for (const std::string_view output :
         {"1,0", "[1,0]", "[1, 0]", "[1. 0.]", "1 1E-400", "1,5e-324", "1 -0"}) {
        EXPECT_EQ(rejection({1, 0}, output), "") << output;
    }
    EXPECT_EQ(rejection({1}, "(1.0,)"), "");
}

TEST(Checker, SaysWhatIsWrong) {
    const std::vector<std::pair<std::string_view, std::string_view>> rejections{
        {"0.5 0.5000011", "weight 2: expected 0.5, got 0.5000011, off by 1.1e-06"},
        {"1 1", "add up to 2"},
        {"", "too few numbers: expected 2, one per key, got 0"},
        {"0.5 0.5 0", "too many numbers"},
        {"0.5 -nan", "NaN"},
        {"[ NaN, NaN ]", "NaN"},
        {"Infinity 0.5", "infinity"},
        {"1e999 0.5", "infinity"},
        {"0,5 0,5", "decimal commas"},
        {"0,500000\n0,500000", "decimal commas"},
        {"[0,5, 0,5]", "decimal commas"},
        {"0,5", "decimal commas"},
        {"Weights: 0.5 0.5", "stray text \"Weights:\" before the first number"},
        {"0.5 0.5 done", "stray text \"done\" after number 2"},
        {"0x1p-1 0x1p-1", "stray text"},
        {"0.50.5", "stray text"},
        {"0.5+0.5", "stray text"},
        {"0.5,,0.5", "stray text"},
        {"[[0.5, 0.5]]", "one flat list"},
        {"[0.5] [0.5]", "stray text"},
        {"[0.5, 0.5)", "stray text"},
        {"[0.5, 0.5", "not closed"},
        {"[ 0.5, ... 900 more items ]", "cut short"},
        {"\xFF\xFE"
         "0",
         "UTF-16"},
        {{"0.5 0.5\0", 8}, "\\x00"}};
    for (const auto& [output, reason] : rejections) {
        EXPECT_THAT(rejection({0.5, 0.5}, output), HasSubstr(reason)) << output;
    }
}

}  // namespace
}  // namespace lookback::testing
