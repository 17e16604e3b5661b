#include <gmock/gmock.h>

#include "checker/attention/catalogue.hpp"
#include "judge/authoring/fuzz_output.hpp"
#include "judge/exercises/load.hpp"
#include "judge/fuzzing/explain.hpp"
#include "solution/text_format.hpp"

namespace lookback::testing {
namespace {

const Exercise& exercise = *default_exercise();

Case case_of(const Trial& trial) {
    return to_case(input_from(exercise.signature, trial.input));
}

// Runs a recipe in this process, so that the whole catalogue takes seconds. tests/mistakes/ runs
// real source files in the sandbox.
class RecipeRunnable : public Runnable {
public:
    RecipeRunnable(const Recipe& recipe, double constant, Form form = Form::function)
        : recipe_(recipe), constant_(constant), form_(form) {}

    Form form() const override { return form_; }

    std::unique_ptr<Runner> start(const Limits&, const CaseTexts*) const override {
        struct RecipeRunner : Runner {
            explicit RecipeRunner(const RecipeRunnable& runnable) : runnable(runnable) {}
            std::vector<Answer> run(std::span<const Input* const> cases) override {
                return {{.output = list_output(
                             runnable.recipe_.follow(*cases.front(), runnable.constant_).weights)}};
            }
            const RecipeRunnable& runnable;
        };
        return std::make_unique<RecipeRunner>(*this);
    }

private:
    Recipe recipe_;
    double constant_;
    Form form_;
};

std::string diagnosed(const Runnable& runnable) {
    const std::vector<std::string_view> failed{"random", "large-magnitude"};
    const auto [diagnosis, counterexample, clues, behaviour] =
        explain_failure(exercise, runnable, failed);
    if (!counterexample) {
        return "no counterexample";
    }
    EXPECT_EQ(broken_rule(case_of(*counterexample)), std::nullopt);
    EXPECT_EQ(counterexample->verdict, Verdict::WA);
    return diagnosis ? diagnosis->id : "none";
}

FuzzReport fuzzed(const Runnable& runnable, int seed, std::size_t cases = 2000) {
    return fuzz(exercise, runnable, {std::to_string(seed), cases, std::chrono::hours(1), 1});
}

// These show only on bulky cases, which the probes leave out.
bool escapes_probes(const Mistake& mistake) {
    return mistake.id == "float-when-big";
}

TEST(Diagnosis, NamesEveryMistakeOfAFunction) {
    for (const Mistake& mistake : mistakes()) {
        for (const double constant : mistake.constants) {
            EXPECT_EQ(diagnosed(RecipeRunnable(mistake.recipe, constant)),
                      escapes_probes(mistake) ? "none" : mistake.id)
                << mistake.id << " " << constant;
        }
    }
}

TEST(Diagnosis, NamesEveryMistakeOfAProgram) {
    for (const Mistake& mistake : mistakes()) {
        EXPECT_EQ(
            diagnosed(RecipeRunnable(mistake.recipe, mistake.constants.front(), Form::program)),
            escapes_probes(mistake) ? "none" : mistake.id)
            << mistake.id;
    }
}

TEST(Diagnosis, SeesThroughAMissingShiftAndSixDecimals) {
    for (const std::string_view id :
         {"no-scaling", "divided-by-d", "not-normalised", "dot-skips-last"}) {
        Recipe recipe = mistake_named(id).recipe;
        recipe.finish = [](Working& work) {
            std::ranges::transform(work.weights, work.weights.begin(),
                                   [](double weight) { return to_decimals(weight, 6); });
        };
        EXPECT_EQ(diagnosed(RecipeRunnable(recipe, 0)), id);
        recipe.shift = mistake_named("overflow").recipe.shift;
        EXPECT_EQ(diagnosed(RecipeRunnable(recipe, 0)), id);
    }
}

// A constant that is not listed may go unnamed, but must not pass for another mistake.
TEST(Diagnosis, NeverNamesTheWrongMistakeForAnUnlistedConstant) {
    for (const Mistake& mistake : mistakes()) {
        if (mistake.constants.size() > 2) {
            const double between = std::midpoint(mistake.constants[0], mistake.constants[1]);
            EXPECT_THAT(diagnosed(RecipeRunnable(mistake.recipe, between)),
                        ::testing::AnyOf("none", mistake.id))
                << mistake.id;
        }
    }
}

TEST(Fuzzing, FindsEveryMistakeAtItsHardestConstant) {
    int seed = 0;
    for (const Mistake& mistake : mistakes()) {
        const FuzzReport report =
            fuzzed(RecipeRunnable(mistake.recipe, mistake.constants.back()), ++seed);
        EXPECT_EQ(report.verdict, Verdict::WA) << mistake.id;
    }
}

TEST(Fuzzing, FindsNothingInTheCorrectVariants) {
    int seed = 0;
    for (const CorrectVariant& variant : correct_variants()) {
        const FuzzReport report = fuzzed(RecipeRunnable(variant.recipe, 0), ++seed, 5000);
        EXPECT_EQ(report.verdict, Verdict::AC) << variant.id << ": " << report.message;
        EXPECT_EQ(report.cases, 5000);
    }
}

TEST(Fuzzing, ShrinksTheUsualMistakesToTinyWholeCases) {
    const auto is_whole = [](double entry) { return entry == std::round(entry); };
    for (const std::string_view id : {"no-scaling", "divided-by-d", "overflow"}) {
        for (int seed = 0; seed < 30; ++seed) {
            const FuzzReport report = fuzzed(RecipeRunnable(mistake_named(id).recipe, 0), seed);
            const Case input = case_of(report.counterexample.value_or(Trial()));
            SCOPED_TRACE(std::string(id) + "\n" + format_case(input));
            EXPECT_EQ(report.diagnosis.value_or(Diagnosis()).id, id);
            EXPECT_THAT(input.key_count(), ::testing::AnyOf(1, 2));
            EXPECT_LE(input.dimension(), 2);
            EXPECT_TRUE(std::ranges::all_of(input.query, is_whole) &&
                        std::ranges::all_of(input.keys, is_whole));
        }
    }
}

TEST(Fuzzing, ShowsOnlyTheStartOfALongCounterexample) {
    const FuzzReport report =
        fuzzed(RecipeRunnable(mistake_named("small-terms-dropped").recipe, 20, Form::program), 1);
    const std::string text = render_report(exercise, report, {.form = report.form}, "replay");
    EXPECT_THAT(text, ::testing::HasSubstr(" more lines]\n"));
    EXPECT_LT(std::ranges::count(text, '\n'), 40);
}

TEST(Fuzzing, NamesTheBrokenLaws) {
    const std::vector<std::pair<std::string_view, std::vector<std::string_view>>> expectations{
        {"no-scaling", {}},
        {"percentages", {"range", "sum"}},
        {"last-key-skipped", {"count"}},
        {"weights-sorted", {"permutation", "equal-keys"}},
        {"tie-goes-to-first", {"permutation", "equal-keys"}}};
    for (const auto& [id, expected] : expectations) {
        const Mistake& mistake = mistake_named(id);
        std::vector<std::string_view> broken;
        for (const Law& law :
             fuzzed(RecipeRunnable(mistake.recipe, mistake.constants[0]), 1).broken_laws) {
            broken.push_back(law.id);
        }
        EXPECT_EQ(broken, expected) << id;
    }
}

}  // namespace
}  // namespace lookback::testing
