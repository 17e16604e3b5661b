#include <gmock/gmock.h>

#include <cmath>

#include "judge/exercises/load.hpp"
#include "judge/export/latex.hpp"
#include "judge/grading/json.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/gradescope_results.hpp"
#include "judge/report/html.hpp"
#include "judge/report/terminal.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const Exercise& exercise = *default_exercise();

// A grade with `text` in every place that a student can reach.
Graded grade_full_of(const std::string& text) {
    const Trial trial{arguments_of(exercise.signature, {{1, 1}, {{1}, {710}}}),
                      {{1}, {1}},
                      {std::nan("")},
                      Verdict::WA,
                      text + "!",
                      text};
    return {{text, text, text, true, Source{Language::python, {text, text}, {{text, text}}}},
            {.verdict = Verdict::WA, .score = 60, .message = text, .counterexample = trial}};
}

TEST(Csv, NoCellCanStartAFormula) {
    const std::vector<std::vector<std::string>> rows{{"=1+1", "+1", "-1", "@a", " \t=1", "\r=1"},
                                                     {"a;=1", "a\n=1", "say \"x\", y", "a-b", ""}};
    EXPECT_EQ(csv_table(rows),
              "\uFEFF'=1+1,'+1,'-1,'@a,  '=1,'=1\r\n\"a;'=1\",a =1,\"say \"\"x\"\", y\",a-b,\r\n");
}

TEST(Csv, AJudgeErrorHasNoScore) {
    EXPECT_THAT(grades_csv(std::array{Graded{{"ada"}, judge_error("why")}}),
                HasSubstr("\r\nada,,,python,no,JE,,,,,,,,why\r\n"));
}

TEST(Terminal, AlignsWideAndCombiningLetters) {
    const auto accepted = [](const char* name) { return Graded{{name}, {Verdict::AC, 100}}; };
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
    const Graded graded = grade_full_of("\"><img src=x>{{{style}}}\xFF");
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

TEST(GradescopeResults, AJudgeErrorHasNoScore) {
    const Json results = Json::parse(gradescope_results(exercise, {{"ada"}, judge_error("why")}));
    EXPECT_FALSE(results.contains("score") || results.contains("tests"));
    EXPECT_THAT(results["output"].get<std::string>(), HasSubstr("why"));
}

TEST(Latex, EscapesTextAndRefusesWhatItWouldLose) {
    EXPECT_EQ(latex_of("**a_b** 5% `n ≤ 2`"),
              "\\textbf{a\\_b} 5\\% \\texttt{n \\ensuremath{\\le} 2}\n\n");
    EXPECT_EQ(latex_of("```\na_b …\n```"), "\\begin{verbatim}\na_b ...\n\\end{verbatim}\n\n");
    EXPECT_THROW(latex_of("![a picture](a.png)"), JudgeFault);
}

}  // namespace
}  // namespace lookback
