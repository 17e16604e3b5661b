// Computed sizes, booleans, choices and extra values, from the manifest to the shrinker.
#include <gmock/gmock.h>
#include <rapidcheck/seq/Transform.h>

#include "generators/random.hpp"
#include "generators/rapidcheck/shrinker.hpp"
#include "generators/signature_families.hpp"
#include "judge/grading/signature_json.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"
#include "solution/size_formula.hpp"
#include "tests/numerics/homework_signatures.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(SizeFormula, MeansWhatItDoesInPython) {
    const std::vector<Size> sizes{{"n"}, {"k"}, {"pad"}};
    for (const auto& [formula, value] :
         std::vector<std::pair<std::string_view, std::optional<std::int64_t>>>{
             {"1 + (n - k) // 2", 3},
             {"n - k - 1", 3},
             {"n // k * k", 6},
             {"(k - n) // 3", -2},
             {"-(-n // k)", 3},
             {"-n % k", 2},
             {"n % -k", -2},
             {" max(n,k , 9)-min (n, k) ", 6},
             {"n // pad", std::nullopt},
             {"min(1, n % pad)", std::nullopt},
             {"1000000000 * 1000000000 * 0", std::nullopt}}) {
        EXPECT_EQ(formula_value(formula, sizes, {7, 3, 0}), value) << formula;
    }
}

TEST(HomeworkSignature, AMistakeNamesItsLineAndRemedy) {
    struct Slip {
        std::string_view right;
        std::string typed;
        std::string_view said;
    };
    for (const auto& [right, typed, said] : std::vector<Slip>{
             {"heads * k", "heads / k", "line 4: in the formula \"heads / k\", a size is a whole"},
             {"heads * k", "heads ** 2", "write n * n"},
             {"heads * k", "(heads * k", "\")\" is missing at the end"},
             {"heads * k", "2k", "a size or a whole number must come before \"2k\""},
             {"heads * k", "heads k", "one of + - * // % must come before \"k\""},
             {"heads * k", "ceil(k)", "the only functions are min and max"},
             {"heads * k", "", "line 4"},
             {"heads * k", "d + 1", "cannot be computed from itself"},
             {"heads * k", "heads * q", "there is no size called `q`"},
             {"heads * k", std::string(300, '('), "more than 200 characters"},
             {"heads * k", "k - 20", "line 4: no sizes were found that suit every formula"},
             {"heads * k", "heads * k * 1000", "line 7: at the largest sizes this makes 4480000"},
             {"heads * k", "heads", "line 3: no argument's shape has the size `k`"},
             {"\"heads * k\"", "4", "a formula in quotes"},
             {"range = [1, 4]", "value = \"d\"", "`d` is not computed yet; move it above `heads`"},
             {"[1, 70]", "[0, 0]", "line 7: an axis has at least one item"},
             {"size = \"heads\"", "size = \"head\"", "line 11: there is no size called `head`"},
             {"size = \"heads\"", "size = \"heads\", shape = [2]", "remove `shape`"},
             {"size = \"heads\"", "size = \"heads\", range = [1, 2]", "remove `range`"},
             {"[-inf, -1e9]", "[5]", "line 8: 5 is within `range` already"},
             {"[-inf, -1e9]", "[nan]", "line 8: each item of `also` must be a number"},
             {"[-100, 100], also", "[-inf, 100], also", "add also = [-inf]"},
             {"\"bool\" }", "\"bool\", also = [2] }", "line 9: only a float may have `also`"},
             {"\"bool\" }", "\"boolean\" }", R"("bool" or "choice")"},
             {"\"fro\"", "\"inf\"", "line 13: \"inf\" is listed twice"},
             {"\"fro\"", "\"two words\"", "must be one word"}}) {
        const std::string manifest = replaced(masked_heads, right, typed);
        EXPECT_THAT(
            [&] { signature_of(manifest); },
            ThrowsMessage<InputError>(AllOf(HasSubstr("exercise.toml, line "), HasSubstr(said))));
    }
}

TEST(HomeworkSignature, LeavesOutTheSharedSizesThatAPartDoesNotUse) {
    const std::string file = "exercise.toml";
    const toml::table table = parse_toml(R"(
sizes = [{ name = "n", range = [1, 9] }, { name = "k", range = [1, 9] },
         { name = "m", value = "n - k" }, { name = "odd", value = "k % 2", range = [1, 1] }]
part = { function = "f", arguments = [{ name = "x", shape = ["k"], range = [0, 1] }] })",
                                         file);
    const TomlValue root(table, file, "");
    const Signature signature =
        read_signature(root.require("part", "").with_defaults(root), Precision::double_precision);
    EXPECT_EQ(signature_json(signature)["sizes"].dump(),
              R"([{"name":"k","range":[1,9]},{"name":"odd","value":"k % 2","range":[1,1]}])");
}

TEST(Manifest, NoSizeOrNestingCrashesItsParser) {
    const auto repeated = [](std::string_view piece, std::size_t times) {
        std::string text;
        while (times-- > 0) {
            text += piece;
        }
        return text;
    };
    for (const auto& [text, said] : std::vector<std::pair<std::string, std::string_view>>{
             {repeated("a.", 200'000) + "a = 1", "the limit is 262144"},
             {"\n" + repeated("a.", 100'000) + "a = 1", "line 2: a key may have up to 16 parts"},
             {"[" + repeated(R"("\"." . ')'.)", 10'000) + "a]", "up to 16 parts"},
             {"a = " + repeated("[", 200'000), "not valid TOML"},
             {"a = " + repeated("{ a = ", 40'000), "not valid TOML"},
             {"a = " + repeated("{" + repeated("a.", 15) + "a = ", 255) + "1" + repeated("}", 255),
              "`function` is missing"}}) {
        EXPECT_THAT([&text = text] { signature_of(text); },
                    ThrowsMessage<InputError>(HasSubstr(said)));
    }
    EXPECT_NO_THROW(signature_of("hint = '" + repeated(".", 99) + repeated("A b. ", 99) +
                                 "'\nlist = [" + repeated("0.5,", 99) + "]\n" +
                                 std::string(lstm_step)));
}

void expect_whole_and_legal(const Signature& signature, const Input& input) {
    ASSERT_EQ(broken_rule(signature, input), std::nullopt);
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        ASSERT_EQ(input.arguments.at(index).size(), input.count(signature.arguments[index].axes));
    }
}

TEST(HomeworkSignature, GetsLegalCasesThatSurviveTextAndJson) {
    for (const std::string_view manifest : {convolution, masked_heads, split_in_two, lstm_step}) {
        const Signature signature = signature_of(manifest);
        for (const PlannedCase& planned : plan_from_signature(signature)) {
            SCOPED_TRACE(signature.function + ' ' + planned.name);
            const Input input = planned.make("seed");
            ASSERT_NO_FATAL_FAILURE(expect_whole_and_legal(signature, input));
            ASSERT_EQ(parse_input(signature, format_input(signature, input), Spacing::strict),
                      input);
            ASSERT_EQ(input_from(signature, Json(arguments_of(signature, input)).get<Arguments>()),
                      input);
        }
    }
}

TEST(HomeworkSignature, ShrinksLegallyToItsSmallestCase) {
    for (const auto& [manifest, smallest] : {std::pair(convolution, "1 1 1 1 1 1 1 0\n0\n0\n0\n"),
                                             {masked_heads, "1 1 1\n0\n0\n0\n0\n0\n1\n"}}) {
        const Signature signature = signature_of(manifest);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            auto current = shrinkable_input(signature, draw_from_signature(signature, seed).input);
            for (int steps = 0; current.shrinks().next(); ++steps) {
                ASSERT_LT(steps, 5000);
                const auto chosen = rc::seq::drop(random.below(4), current.shrinks()).next();
                current = chosen ? *chosen : *current.shrinks().next();
                ASSERT_NO_FATAL_FAILURE(expect_whole_and_legal(signature, current.value()));
            }
            EXPECT_EQ(format_input(signature, current.value()), smallest) << seed;
        }
    }
}

TEST(HomeworkSignature, IsWrittenAsPeopleWouldWriteIt) {
    const Signature signature = signature_of(masked_heads);
    const std::string json = R"({"x":[[1,2,3,4]],"bias":[["-inf"]],"mask":[[true]],"picks":[3],)"
                             R"("heads":2,"causal":false,"norm":"fro"})";
    const auto read = [&](const std::string& text) {
        return input_from(signature, Json::parse(text).get<Arguments>());
    };
    const Input input = read(json);
    EXPECT_THAT(input.sizes, ElementsAre(1, 2, 2, 4));
    EXPECT_EQ(Json(arguments_of(signature, input)).dump(), json);
    EXPECT_EQ(format_input(signature, input), "1 2 2\n1 2 3 4\n-Infinity\n1\n3\n0\nfro\n");
    EXPECT_EQ(parse_input(signature, "1 2 2 1 2 3 4 -inf True 3 false fro"), input);
    EXPECT_EQ(call_literal("f", signature, input),
              R"(f([[1.0, 2.0, 3.0, 4.0]], [[-INFINITY]], [[true]], [3], 2, false, "fro"))");
    for (const auto& [right, typed, said] :
         {std::tuple(":2,", ":3,", "no value of the size k from 1 to 16"),
          {":2,", ":2.5,", "\"heads\" must be a whole number from 1 to 4"},
          {"-inf", "inf", "from -100 to 100, or -inf, or -1e+09, not inf"},
          {"fro", "l2", R"("norm" must be one of "1", "inf", "fro")"},
          {"[3]", "[true]", "\"picks\" must be a list of numbers"}}) {
        const std::string text = replaced(json, right, typed);
        EXPECT_THAT([&] { read(text); }, ThrowsMessage<InputError>(HasSubstr(said)));
    }
    EXPECT_THAT([] { parse_input(signature_of(convolution), "1 1 1 2 9 5 1 0"); },
                ThrowsMessage<IllegalCase>(HasSubstr(
                    "rows = 1 + (h + 2 * pad - k) // stride must be at least 1, not -2")));
}

}  // namespace
}  // namespace lookback::testing
