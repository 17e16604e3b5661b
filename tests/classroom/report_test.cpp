#include <gmock/gmock.h>

#include <cmath>

#include "judge/exercises/load.hpp"
#include "judge/grading/json.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/gradescope_results.hpp"
#include "judge/report/html.hpp"
#include "judge/report/terminal.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const Exercise& exercise = *default_exercise();

// A grade with `text` in every place that a student can reach.
Grade grade_full_of(const std::string& text) {
    const Trial trial{arguments_of(exercise.signature, {{1, 1}, {{1}, {710}}}),
                      list_output({1}),
                      list_output({std::nan("")}),
                      Verdict::WA,
                      text + "!",
                      text};
    return {{text, text, text, true, Source{Language::python, {text, text}, {{text, text}}}},
            {.verdict = Verdict::WA,
             .score = 0,
             .message = text,
             .counterexample = trial,
             .notes = {text},
             .printed = text},
            {},
            0,
            false,
            Adjustment{50, text}};
}

TEST(Csv, NoCellCanStartAFormula) {
    const std::vector<std::vector<std::string>> rows{{"=1+1", "+1", "-1", "@a", " \t=1", "\r=1"},
                                                     {"a;=1", "a\n=1", "say \"x\", y", "a-b", ""}};
    EXPECT_EQ(csv_table(rows),
              "\uFEFF'=1+1,'+1,'-1,'@a,  '=1,'=1\r\n\"a;'=1\",a =1,\"say \"\"x\"\", y\",a-b,\r\n");
}

TEST(Csv, AJudgeErrorHasNoScore) {
    EXPECT_THAT(grades_csv(exercise, std::array{Grade{{"ada"}, judge_error("why")}}),
                HasSubstr("\r\nada,,,python,no,JE,,,,,,,,why,,,no,no,,,\r\n"));
}

TEST(Terminal, AlignsWideAndCombiningLetters) {
    const auto accepted = [](const char* name) { return Grade{{name}, {Verdict::AC, 100}}; };
    const std::array grades{accepted("山田太郎"), accepted("Jose\u0301"), accepted("Al")};
    EXPECT_EQ(grades_text(exercise, grades, false),
              "student   language  verdict  score\n"
              "山田太郎  python    AC         100\n"
              "Jose\u0301      python    AC         100\n"
              "Al        python    AC         100\n"
              "\n3 of 3 accepted. Mean score 100.0, median 100.\n");
    EXPECT_THAT(grades_text(exercise, grades, true), HasSubstr("\x1b[32mAC\x1b[0m"));
}

TEST(Terminal, StudentsTextCannotSteerItOrForgeARow) {
    EXPECT_THAT(grades_text(exercise, std::array{grade_full_of("\x1b[2J\r\u202Ex\nforged")}, false),
                AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\r")), Not(HasSubstr("\u202E")),
                      Not(HasSubstr("\nforged")), HasSubstr("forged")));
}

TEST(Html, StudentsTextStaysText) {
    const Grade graded = grade_full_of("\"><img src=x>{{{style}}}\xFF");
    for (const std::string& page :
         {class_report(exercise, std::array{graded}), feedback_page(exercise, graded)}) {
        EXPECT_THAT(page, AllOf(Not(HasSubstr("<img")), Not(HasSubstr("\xFF")),
                                HasSubstr("&quot;&gt;&lt;img src=x&gt;{{{style}}}")));
    }
    EXPECT_THAT(feedback_page(exercise, graded), Not(HasSubstr("<script")));
}

TEST(Html, AClassOfNobodyStillHasAPage) {
    EXPECT_THAT(class_report(exercise, {}), AllOf(HasSubstr("</html>"), Not(HasSubstr("nan"))));
}

TEST(Html, TheListOfWhatNeedsAPersonKeepsStudentsTextAsText) {
    const std::array grades{Grade{{"<img>"}, judge_error("<img>")},
                            Grade{{"\x1b"}, judge_error("\nforged")}};
    EXPECT_THAT(class_report(exercise, grades),
                AllOf(HasSubstr("Needs a person"), Not(HasSubstr("<img"))));
    EXPECT_THAT(grades_text(exercise, grades, false),
                AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\nforged"))));
}

TEST(Html, FeedbackShowsTimeAndMemoryOfPublicCasesOnly) {
    Grade grade{{"ada"},
                {.verdict = Verdict::AC,
                 .score = 100,
                 .cpu_seconds = 0.777,
                 .memory_bytes = 199 * mebibyte,
                 .public_cpu_seconds = 0.012,
                 .public_memory_bytes = 9 * mebibyte}};
    EXPECT_THAT(feedback_page(exercise, grade), HasSubstr("12 ms · 9 MiB"));
    EXPECT_THAT(class_report(exercise, {&grade, 1}), HasSubstr("777 ms · 199 MiB"));
}

TEST(Html, MarksLatenessTheWalkthroughAndWhoNeverSubmitted) {
    std::array grades{Grade{{"ada", {}, "", true}, {Verdict::AC, 100}, {}, 20, true},
                      Grade{.submission = {"bob"}, .result = {Verdict::NS, 0}, .handed_in = false}};
    EXPECT_THAT(
        class_report(exercise, grades),
        AllOf(HasSubstr(">after walkthrough<"), HasSubstr("20% off the 100"), HasSubstr("1 of 2"),
              HasSubstr("<dd>80.0</dd>"), Not(HasSubstr("Needs a person"))));
    EXPECT_THAT(grades_csv(exercise, grades),
                HasSubstr("ada,,,python,yes,AC,80,,,,,,,,,100,yes,no,,,\r\n"));
}

std::string page_showing(const Array& expected, const Numbers& got) {
    Grade grade = grade_full_of("x");
    Trial& trial = *grade.result.counterexample;
    trial.verdict = Verdict::WA;
    trial.expected = array_output(expected.extents, expected.numbers);
    trial.got = printed_output(trial.expected.members, got);
    trial.wrong = exercise.checker().compare({trial.expected}, trial.got).wrong;
    return feedback_page(exercise, grade);
}

TEST(Html, DrawsNegativeNumbersToTheLeftOfZero) {
    EXPECT_THAT(
        page_showing({{2}, {-1, 3}}, {-1, 1}),
        AllOf(HasSubstr("margin-left: 0.0%; width: 25.0%"),
              HasSubstr("margin-left: 25.0%; width: 75.0%"), HasSubstr("class=\"wrong\">1 ✗")));
}

TEST(Html, ShowsThePartOfALargeResultThatHoldsTheFirstWrongCell) {
    const Array expected{{2, 20, 30}, Numbers(1200, 1)};
    Numbers got = expected.numbers;
    got[600 + 15 * 30 + 29] = 7;
    EXPECT_THAT(
        page_showing(expected, got),
        AllOf(HasSubstr("<th>[29]</th></tr>"), HasSubstr("Wrong in all: 1."),
              HasSubstr(
                  "<th>[1][15]</th><td>1</td><td>1</td><td>1</td><td class=\"wrong\">7 ✗</td>")));
    EXPECT_THAT(page_showing(expected, {1}),
                AllOf(HasSubstr("Expected: an array of shape (2, 20, 30)"),
                      HasSubstr("Actual: a list of 1 number")));
}

TEST(GradescopeResults, AJudgeErrorIsValidAndShowsItsCause) {
    const Json results = Json::parse(gradescope_results(exercise, {{"ada"}, judge_error("why")}));
    EXPECT_FALSE(results.contains("score"));
    const Json& test = results.at("tests").at(0);
    EXPECT_EQ(test.at("name"), "Not graded");
    EXPECT_TRUE(test.at("score").is_number());
    EXPECT_EQ(test.at("visibility"), "visible");
    EXPECT_THAT(test.at("output").get<std::string>(),
                AllOf(HasSubstr("why"), HasSubstr("submit again")));
}

}  // namespace
}  // namespace lookback
