#include <gmock/gmock.h>

#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/exercises/load.hpp"
#include "judge/export/markdown.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/gradescope_results.hpp"
#include "judge/report/html.hpp"
#include "judge/report/terminal.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

Grade answering(const std::string& student, const Output& expected, const Output& got) {
    const Exercise& attention = *default_exercise();
    auto [message, wrong] = attention.checker().compare({expected}, got);
    const Trial trial{arguments_of(attention.signature, {{1, 1}, {{1}, {2}}}),
                      expected,
                      got,
                      Verdict::WA,
                      message,
                      "",
                      wrong};
    return {{student, {}, "a.py", false, Source{Language::python, {"a.py", "pass"}}},
            {.verdict = Verdict::WA,
             .score = 20,
             .message = "A hidden test failed.",
             .counterexample = trial}};
}

TEST(Explanation, AWrongShapeComesFirstAndIsDrawnAsItWasReturned) {
    Grade grade = answering("ada", array_output({2, 3}, {1, 2, 3, 4, 5, 6}),
                            array_output({3, 2}, {1, 4, 2, 5, 3, 6}));
    grade.result.clues = {{"transposed", "Its axes are swapped."}};
    EXPECT_THAT(
        grades_text(*default_exercise(), {&grade, 1}, false),
        AllOf(ContainsRegex("shape \\(3, 2\\), not an array of shape \\(2, 3\\).*Clue.*It fails"),
              ContainsRegex("\\[0\\] +1 +4\n +\\[1\\] +2 +5\n +\\[2\\] +3 +6\n"),
              Not(HasSubstr("  wrong"))));
    EXPECT_THAT(feedback_page(*default_exercise(), grade),
                AllOf(ContainsRegex("shape \\(3, 2\\), not.*Clue"),
                      HasSubstr("<th>[2]</th><td>3</td><td>6</td></tr>"), Not(HasSubstr("✗"))));
    for (const std::string& text : {grades_csv(*default_exercise(), {&grade, 1}),
                                    gradescope_results(*default_exercise(), grade),
                                    class_report(*default_exercise(), {&grade, 1})}) {
        EXPECT_THAT(text, HasSubstr("Its axes are swapped."));
    }
}

TEST(Explanation, DrawsOnlyTheMembersThatAreWrongOrNotAskedFor) {
    const Grade grade =
        answering("ada", {{{"fine", {1}}, {"dx", {2}}, {"gone", {}}}, {1, 2, 3, 4}},
                  {{{"fine", {1}}, {"dx", {2}}, {"extra", {}, MemberType::none}}, {1, 2, 9}});
    EXPECT_THAT(feedback_page(*default_exercise(), grade),
                AllOf(HasSubstr("\"member\">dx<"), HasSubstr(">9 ✗"), HasSubstr("\"member\">gone<"),
                      HasSubstr("Actual: None"), Not(HasSubstr("\"member\">fine<"))));
}

TEST(Terminal, ExplainsOneMistakeOnceAndLeavesOutWhatNotebooksPrinted) {
    std::vector<Grade> grades;
    for (int number = 0; number < 7; ++number) {
        Result& result =
            grades
                .emplace_back(answering(std::to_string(number), list_output({1}), list_output({2})))
                .result;
        result.behaviour = "same";
        result.printed = replaced(std::string(80, '.'), ".", "epoch\n");
    }
    const std::string text = grades_text(*default_exercise(), grades, false);
    EXPECT_THAT(text, AllOf(HasSubstr("same way: 1, 2, 3, 4, 5 and 6"), Not(HasSubstr("epoch"))));
    EXPECT_LT(lines_of(text).size(), 30U);
    EXPECT_THAT(grades_text(*default_exercise(), std::span(grades).first(1), false),
                HasSubstr("epoch\n    [72 more lines]"));
}

TEST(Absentee, HasNoScoreInAnyOutput) {
    const std::array grades{
        Grade{{"ada"}, {Verdict::AC, 100}},
        Grade{.submission = {"bob"}, .result = {Verdict::NS, 0}, .handed_in = false}};
    EXPECT_THAT(grades_csv(*default_exercise(), grades), HasSubstr("no,NS,,,,,,,,,,,no,no,"));
    EXPECT_THAT(class_report(*default_exercise(), grades),
                HasSubstr("<td class=\"number\">–</td>"));
    EXPECT_THAT(grades_text(*default_exercise(), grades, false), ContainsRegex("NS +-\n"));
}

TEST(MoodleWorksheet, InAnotherLanguageNamesTheSettingToTick) {
    const Gradebook gradebook(
        "ID;Vollständiger "
        "Name;Status;Bewertung;Bestwertung;Zuletzt\nTeilnehmer/in1;Ada;Ja;;15,00;-\n",
        {});
    EXPECT_THAT(gradebook.fill({}).notes.at(1),
                AllOf(HasSubstr("Allow updating records"), HasSubstr("before the feedback zip")));
}

TEST(Markdown, DropsLinksThatCouldRunAScript) {
    for (const char* address : {"javascript:alert(1)", "JaVaScRiPt:x", "&#106;avascript&colon;x",
                                "data:text/html,x", "< javascript:x>"}) {
        EXPECT_EQ(html_of(std::string("[a](") + address + ")"), "<p><a>a</a></p>\n") << address;
    }
    EXPECT_THAT(html_of("<javascript:x>"), Not(HasSubstr("href")));
    for (const std::string address : {"https://example.org/a:b", "#top", "notes/a:b.pdf"}) {
        EXPECT_THAT(html_of("[a](" + address + ")"), HasSubstr("href=\"" + address));
    }
}

}  // namespace
}  // namespace lookback
