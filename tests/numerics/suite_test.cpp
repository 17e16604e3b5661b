#include "generators/suite.hpp"

#include <gmock/gmock.h>

#include <set>

#include "checker/attention/catalogue.hpp"
#include "generators/attention/family.hpp"
#include "judge/authoring/audit.hpp"
#include "judge/exercises/load.hpp"
#include "solution/limits.hpp"
#include "solution/text_format.hpp"
#include "tests/numerics/property.hpp"

namespace lookback::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

const Exercise& attention = *default_exercise();

bool has_modest_scores(const Case& input) {
    const std::vector<double> scores = Recipe().follow(input, 0).scores;
    return max_of(scores) <= modest_score && min_of(scores) >= -modest_score;
}

TEST(Families, MakeLegalCasesInAnyShape) {
    for (const Family& family : families()) {
        SCOPED_TRACE(family.name);
        expect_property(300, [&] {
            const Case input = *case_of_family(family.name);
            RC_ASSERT(broken_rule(input).value_or("").empty());
        });
        for (const Shape shape : {Shape{1, 1}, {1, limits::max_dimension}, {limits::max_keys, 1}}) {
            for (const double sweep : {0.0, 1 - 0x1p-53}) {
                Random random(1);
                EXPECT_EQ(broken_rule(family.make({random, shape, sweep})), std::nullopt);
            }
        }
    }
}

TEST(Suite, IsLegalLeanAndFairToPartialCredit) {
    for (int seed = 0; seed < 20; ++seed) {
        std::set<std::string> names;
        std::size_t entries = 0;
        for (const TestCase& test : make_suite(std::to_string(seed))) {
            SCOPED_TRACE(test.name);
            EXPECT_EQ(broken_rule(test.input), std::nullopt);
            EXPECT_TRUE(names.insert(test.name).second);
            if (test.group == "random" || test.group == "degenerate") {
                EXPECT_TRUE(has_modest_scores(test.input));
            }
            entries += test.input.keys.size();
        }
        EXPECT_LT(entries, 500000);
    }
}

TEST(Suite, IsTheSameInTheLibraryAndTheJudge) {
    const auto same = [](const TestCase& own, const SolvedCase& judged) {
        return own.name == judged.name && to_input(own.input) == judged.input &&
               own.expected == judged.expected.numbers;
    };
    EXPECT_TRUE(std::ranges::equal(make_suite("both"), make_tests(attention, "both").tests, same));
}

TEST(Suite, DependsOnAllOfTheSeed) {
    const std::string seed(64, 'a');
    EXPECT_EQ(make_suite(seed).back().input, make_suite(seed).back().input);
    EXPECT_NE(make_suite(seed + "0").back().input, make_suite(seed + "1").back().input);
}

TEST(Suite, PutsASavedCaseInTheGroupOfItsSkill) {
    const std::vector<std::pair<Case, std::string_view>> saved{
        {{{1, 2}, {1, 1, 2, 1, 1, 3}}, "random"},
        {{{1}, {1, 2}}, "degenerate"},
        {{{1}, {710}}, "large-magnitude"},
        {{{1}, {-800, -801}}, "large-magnitude"},
        {{{1}, {0, 15}}, "precision"},
        {{{1}, {1, 1.00001}}, "precision"}};
    for (const auto& [input, group] : saved) {
        TestSet suite = make_tests(attention, "saved", 10).tests;
        const std::size_t before = suite.size();
        add_saved_cases(attention, suite,
                        std::vector{to_input(input), to_input(input), suite.front().input});
        ASSERT_EQ(suite.size(), before + 1);
        const auto added = std::ranges::find(suite, "saved-1", &SolvedCase::name);
        EXPECT_EQ(added->group, group);
        EXPECT_EQ(added->input, to_input(input));
        EXPECT_EQ(std::prev(added)->group, group);
    }
}

TEST(Catalogue, HasEnoughDistinctEntries) {
    std::set<std::string_view> ids;
    for (const Mistake& mistake : mistakes()) {
        EXPECT_TRUE(ids.insert(mistake.id).second) << mistake.id;
    }
    EXPECT_GE(ids.size(), 60);
    EXPECT_GE(correct_variants().size(), 15);
}

TEST(Audit, PassesOnSeveralSeeds) {
    for (const std::string_view seed : {"first", "second", "third"}) {
        const Audit result = audit(attention, make_tests(attention, seed));
        EXPECT_THAT(result.survivors(), IsEmpty()) << seed;
        EXPECT_THAT(result.wrongly_rejected(), IsEmpty()) << seed;
        EXPECT_THAT(
            std::ranges::find(result.mistakes, "overflow", &AuditRow::id)->rejecting_groups(),
            ElementsAre("examples", "large-magnitude", "precision"));
    }
}

TEST(Audit, FindsOutAWeakOrWrongSuite) {
    MadeTests suite = make_tests(attention, "weak", 100);
    const Audit weak = audit(attention, suite);
    EXPECT_FALSE(weak.passed());
    EXPECT_THAT(weak.survivors(), Contains("small-terms-dropped"));
    EXPECT_THAT(render_audit({&weak, 1}), ::testing::HasSubstr("SURVIVED: "));

    suite.tests.back().expected.numbers[0] += 2e-6;
    EXPECT_THAT(audit(attention, suite).wrongly_rejected(), Contains("textbook"));
}

TEST(Shrinker, KeepsCasesLegalAndEnds) {
    expect_property(200, [] {
        const Case start = *rc::gen::noShrink(rc::gen::resize(1, any_case()));
        Random random(*rc::gen::noShrink(rc::gen::arbitrary<std::uint64_t>()));
        rc::Shrinkable<Case> current = shrinkable_case(start);
        for (int steps = 0;; ++steps) {
            RC_ASSERT(steps < 5000);
            RC_ASSERT(broken_rule(current.value()).value_or("").empty());
            auto chosen = rc::seq::drop(random.below(40), current.shrinks()).next();
            if (!chosen && !(chosen = current.shrinks().next())) {
                break;
            }
            current = *chosen;
        }
        RC_ASSERT(format_case(current.value()) == "1 1\n0\n0\n");
    });
}

}  // namespace
}  // namespace lookback::testing
