#include "solution/text_format.hpp"

#include <gmock/gmock.h>

#include <array>
#include <charconv>
#include <cmath>

#include "judge/support/bytes.hpp"
#include "solution/numbers.hpp"
#include "tests/numerics/property.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

std::string refusal(std::string_view text, Spacing spacing = Spacing::any) {
    try {
        parse_case(text, spacing);
    } catch (const IllegalCase& error) {
        return error.what();
    }
    return "accepted";
}

TEST(TextFormat, RoundTripsEveryBit) {
    expect_property(2000, [](const Case& input) {
        for (const Spacing spacing : {Spacing::any, Spacing::strict}) {
            const Case read = parse_case(format_case(input), spacing);
            RC_ASSERT(raw_bytes(read.query) == raw_bytes(input.query));
            RC_ASSERT(raw_bytes(read.keys) == raw_bytes(input.keys));
        }
    });
}

TEST(TextFormat, WritesTheShortestNumbers) {
    EXPECT_EQ(format_case({{1, -0.0, 0.001}, {0.25, 1000, -12.5, 5e-324, 1e-4, 0.1 + 0.2}}),
              "2 3\n1 -0 0.001\n0.25 1000 -12.5\n5e-324 1e-04 0.30000000000000004\n");
}

TEST(TextFormat, WritesThousandthsAsTheStandardLibraryDoes) {
    for (int thousandths = -10000500; thousandths <= 10000500;
         thousandths += std::abs(thousandths) < 3000 ? 1 : 251) {
        const double value = thousandths / 1000.0;
        std::array<char, 32> text{};
        std::to_chars(text.begin(), text.end(), value);
        ASSERT_EQ(format_number(value), text.data());
    }
}

TEST(TextFormat, ReadsACaseHoweverItIsSpacedAndSpelled) {
    const Case clean{{0.5, 1}, {0, -1000}};
    for (const std::string_view text :
         {"1 2\n0.5 1\n0 -1000\n", "1 2\r\n0.5 1\r\n0 -1000\r\n", "1 2\r0.5 1\r0 -1000",
          "\uFEFF1 2\n0.5 1\n0 -1000", "\n\n 1\t2 \n\n0.5\t\t1\n\n0 -1000 \n\n",
          "1 2 .5 +1. -0 -1e3", "1.0 2e0 5E-1 001 1E-400 -1.000E+03"}) {
        EXPECT_EQ(parse_case(text), clean) << text;
    }
}

TEST(TextFormat, NamesTheRuleAndThePlace) {
    EXPECT_EQ(refusal("2 2\r\n1 2\r\n3 4\r\n5  1000.5\r\n"),
              "line 4, column 4: entry 2 of key 2 must be a decimal number from -1000 to 1000, not "
              "\"1000.5\"");
    EXPECT_EQ(refusal("1 1\r1\r1\r7"),
              "line 4, column 1: the input must end after key 1, but goes on with \"7\"");
    EXPECT_THAT(refusal(""), HasSubstr("line 1, column 1: the number of keys"));
    EXPECT_THAT(refusal("2 1\n1\n1\n"), HasSubstr("entry 1 of key 2"));
    EXPECT_THAT(refusal("1 257"),
                HasSubstr("column 3: the dimension, d, must be a whole number from 1 to 256"));
    EXPECT_THAT(refusal("1 1\n0,5\n1"), HasSubstr("use a point"));
    EXPECT_THAT(refusal("\xFF\xFE"
                        "1"),
                HasSubstr("UTF-16"));
    EXPECT_THAT(refusal("1 1\n\x1b[2J"), HasSubstr("\"\\x1b[2J\""));
}

TEST(TextFormat, RefusesBadSizesAndEntries) {
    for (const std::string size : {"0", "-1", "1001", "1.5", "1e30", "18446744073709551617", "x"}) {
        EXPECT_THAT(refusal(size + " 1\n1\n1\n"), HasSubstr("number of keys")) << size;
    }
    for (const std::string entry : {"nan", "inf", "-inf", "0x10", "1e400", "1e", "+-1", "--1", ".",
                                    "1.2.3", "1_0", "-1000.0000001"}) {
        EXPECT_THAT(refusal("1 1\n" + entry + "\n1\n"),
                    HasSubstr("line 2, column 1: entry 1 of the query"))
            << entry;
    }
}

TEST(TextFormat, StrictSpacingRefusesWhatAnySpacingReads) {
    const std::string padded = "1 1\n0.5" + std::string(100, '0') + "\n1\n";
    for (const std::string& text : std::vector<std::string>{
             "1 1\n1\n1", "1 1\n1\n1\n\n", "1  1\n1\n1\n", " 1 1\n1\n1\n", "1 1 \n1\n1\n",
             "1 1\r\n1\r\n1\r\n", "1 1 1 1\n", "01 1\n1\n1\n", "1.0 1\n1\n1\n", "1 1\n+1\n1\n",
             "1 1\n-01\n1\n", "1 1\n.5\n1\n", "1 1\n1.\n1\n", "\uFEFF1 1\n1\n1\n", padded}) {
        EXPECT_EQ(refusal(text), "accepted") << text;
        EXPECT_NE(refusal(text, Spacing::strict), "accepted") << text;
    }
}

TEST(TextFormat, ChecksACaseInMemory) {
    EXPECT_EQ(broken_rule({{1000}, {-1000}}), std::nullopt);
    EXPECT_THAT(broken_rule({}).value_or(""), HasSubstr("dimension"));
    EXPECT_THAT(broken_rule({{1}, {}}).value_or(""), HasSubstr("number of keys"));
    EXPECT_THAT(broken_rule({{1}, Weights(1001)}).value_or(""), HasSubstr("not 1001"));
    EXPECT_THAT(broken_rule({{1, 2}, {1, 2, 3}}).value_or(""), HasSubstr("as long as the query"));
    EXPECT_THAT(broken_rule({{1, 2}, {1, 2, 3, NAN}}).value_or(""), HasSubstr("entry 2 of key 2"));
}

}  // namespace
}  // namespace lookback::testing
