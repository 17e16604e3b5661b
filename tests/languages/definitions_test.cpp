// What must hold for every language, so that a new one is tested as soon as it is listed.
#include <gmock/gmock.h>

#include "judge/languages/literals.hpp"
#include "judge/languages/samples.hpp"
#include "tests/languages/building.hpp"

namespace lookback::testing {
namespace {

class EveryLanguage : public ::testing::TestWithParam<Language> {
protected:
    static const LanguageDefinition& definition() { return definition_of(GetParam()); }

    static Source source_of(std::string code) {
        const std::string stem(definition().file_stem);
        return {GetParam(), {stem + std::string(extension_of(GetParam())), std::move(code)}};
    }
};

TEST_P(EveryLanguage, IsFoundByItsNameAndEndings) {
    EXPECT_EQ(language_named(to_string(GetParam())), GetParam());
    for (const std::string_view ending : definition().endings) {
        EXPECT_EQ(language_of("a" + std::string(ending), ""), GetParam()) << ending;
    }
}

TEST_P(EveryLanguage, HasStarterCodeThatIsCalledThePlainWay) {
    const Task task = picking_task();
    const Built built = build(source_of(definition().starter_code(task.signature)), task, {});
    ASSERT_NE(built.runnable, nullptr) << built.errors;
    EXPECT_THAT(built.notes, ::testing::IsEmpty());
    EXPECT_FALSE(is_right(built, task));
}

TEST_P(EveryLanguage, TakesItsSampleAsAnyEditorSavesIt) {
    const std::string code = definition().samples.front().code;
    std::string windows = "\xEF\xBB\xBF";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : code) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
        utf16 += {letter, '\0'};
    }
    for (const std::string& saved : {windows, utf16}) {
        EXPECT_NO_THROW(try_sample(GetParam(), {"", saved}, {}));
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryLanguage, ::testing::ValuesIn(source_languages),
                         [](const auto& test) { return std::string(to_string(test.param)); });

TEST(Languages, EndingsCountInAnyLetterCaseExceptC) {
    EXPECT_EQ(language_of("A.CPP", ""), Language::cpp);
    EXPECT_EQ(language_of("a.C", ""), Language::cpp);
    EXPECT_EQ(language_of("A.c", ""), Language::c);
}

TEST(Literals, NestByShapeAndTellIntegersFromFloats) {
    const Task task = picking_task();
    EXPECT_EQ(call_literal("f", task.signature, task.examples.back().input),
              "f([[[[1.0]], [[2.0]]]], [0], 3.0)");
}

TEST(Literals, ANameCountsOnlyAsAWholeWord) {
    EXPECT_TRUE(mentions_name("def Cross_Entropy(x)", "crossEntropy"));
    EXPECT_FALSE(mentions_name("binary_cross_entropy cross_entropy2", "crossEntropy"));
}

}  // namespace
}  // namespace lookback::testing
