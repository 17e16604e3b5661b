#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/languages/definition.hpp"
#include "judge/languages/tool.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"
#include "tests/languages/building.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

Built build_cpp(const std::string& code, std::vector<SourceFile> helpers = {}) {
    return build({Language::cpp, {"a.cpp", code}, std::move(helpers)}, picking_task(), {});
}

// With "T" for the type of floats.
std::string picking_function(std::string_view head, std::string_view body = R"(
    Matrix<T> result;
    for (size_t i = 0; i < x.size(); i++)
        result.push_back({x[i][0][0][picks[i]] * scale, x[i][1][0][picks[i]] * scale});
    return result;)") {
    return fmt::format(R"(#include <vector>
using namespace std;
template <class T> using Matrix = vector<vector<T>>;
{} {{ {} }}
)",
                       head, body);
}

constexpr std::string_view plain_head =
    "auto pickScaled(Matrix<Matrix<double>> x, vector<int> picks, double scale)";

TEST(CppFunctions, TakeUpToFourAxesAndIndicesInAnyNumberType) {
    for (const char* head : {"using T = double; auto pickScaled(const Matrix<Matrix<T>>& x, "
                             "vector<int> picks, T scale)",
                             "using T = float; auto PICK_SCALED(Matrix<Matrix<T>>&& x, "
                             "vector<size_t>& picks, T scale)",
                             "template <class T> auto pick_scaled(Matrix<Matrix<T>>& x, "
                             "vector<long> picks, T scale)"}) {
        const Built built = build_cpp(picking_function(head));
        EXPECT_TRUE(is_right(built, picking_task())) << head << built.errors;
    }
}

TEST(CppFunctions, AResultOfTheWrongShapeIsToldBothShapes) {
    for (const auto& [body, what] :
         {std::pair("return Matrix<double>(4, {1});", "an array of shape (4, 1)"),
          {"return vector<double>{1, 2, 2.5, 3.5};", "a list of 4 numbers"},
          {"return Matrix<double>{{1, 2, 2.5}, {3.5}};", "rows of different lengths"},
          {"return Matrix<double>(1000, vector<double>(1000));", "an array of shape (1000, 1000)"},
          {"return 1.5;", "a number"},
          {"", "void"}}) {
        const Answer answer = build_cpp(picking_function(plain_head, body)).example_answers.at(0);
        const Task task = picking_task();
        const Expected& expected = *task.examples.front().expected;
        EXPECT_EQ(verdict_on(task.checker(), expected, answer), Verdict::WA);
        EXPECT_THAT(answer.problem + task.checker().compare(expected, answer.output).message,
                    HasSubstr(fmt::format("returned {}, not an array of shape (2, 2)", what)));
    }
}

TEST(CppFunctions, MayBeDeclaredInAHeaderAndDefinedInAnotherFile) {
    const std::string head =
        "using T = double; Matrix<T> pickScaled(Matrix<Matrix<T>> x, vector<int> picks, T scale)";
    const Built built =
        build_cpp("#include \"lib/pick.h\"\nint main() {}",
                  {{"lib/pick.h", replaced(picking_function(head, ""), "{  }", ";")},
                   {"lib/pick.cpp", picking_function(head)},
                   {"other_program.cpp", "int main() {}"}});
    EXPECT_TRUE(is_right(built, picking_task())) << built.errors;
}

// With <numeric>, std::accumulate would be the better match, and would add as an int.
TEST(CppHeaders, PrecompilingThemChangesNoMeaning) {
    const std::string code = R"(#include <vector>
#include <cfloat>
using Row = std::vector<double>;
double accumulate(Row::const_iterator a, Row::const_iterator b, double t) { return t + *a; }
auto pickScaled(std::vector<std::vector<std::vector<Row>>>& x, std::vector<int>& picks, double scale) {
    std::vector<Row> result;
    for (std::size_t i = 0; i < x.size(); i++) {
        result.emplace_back();
        for (auto& row : x[i]) {
            Row one{row[0][picks[i]] * scale};
            result[i].push_back(accumulate(one.begin(), one.end(), 0));
        }
    }
    return result;
}
// )";
    // Often enough for the header to be read plainly at first, and precompiled later.
    for (int use = 0; use < 9; ++use) {
        const Built built = build_cpp(code + random_token());
        EXPECT_TRUE(is_right(built, picking_task())) << built.errors;
        EXPECT_THAT(built.notes, ::testing::IsEmpty());
    }
}

TEST(CppFunctions, APastedCallHasTheFloatsOfItsPrecision) {
    const Task task = picking_task();
    for (const auto& [precision, type] : {std::pair(Precision::single_precision, "float"),
                                          {Precision::double_precision, "double"}}) {
        const std::string head = fmt::format(
            "using T = {}; auto pick_scaled(Matrix<Matrix<T>>& x, vector<int>& picks, T& scale)",
            type);
        const std::string call =
            definition_of(Language::cpp)
                .format_call(task.signature, task.examples[0].input, precision);
        const std::string code = fmt::format("{}int main() {{ {} }}", picking_function(head), call);
        EXPECT_EQ(build_tool({Language::cpp, {"a.cpp", code}}, {})->run({}).problem, "") << code;
    }
}

TEST(CppErrors, MayQuoteAnyWord) {
    const Built built = build({Language::cpp, {"lookback.cpp", "int lookback = 3\nint main() {}"}},
                              picking_task(), {});
    EXPECT_EQ(built.verdict, Verdict::CE);
    EXPECT_THAT(built.errors, HasSubstr("lookback.cpp:2:1: error: expected"));
}

TEST(CppErrors, ALibraryThatTheMachineLacksIsNoFaultOfTheSource) {
    EXPECT_THAT([] { build_cpp("#include <nosuchlib/dense.hpp>\nint main() {}"); },
                ::testing::ThrowsMessage<NotInstalled>(HasSubstr("package nosuchlib")));
    EXPECT_THAT(build_cpp("#include <vectr>\nint main() {}").errors, HasSubstr("a.cpp:1"));
}

TEST(CppPrograms, AnExceptionCountsByItsType) {
    const auto ending_of = [](const char* statement) {
        return build_cpp(fmt::format("#include <cstdio>\n#include <stdexcept>\n"
                                     "int main() {{ std::getchar(); {}; }}",
                                     statement))
            .example_answers.at(0)
            .ending;
    };
    EXPECT_EQ(ending_of("throw std::bad_alloc()"), Verdict::MLE);
    EXPECT_EQ(ending_of("throw std::runtime_error(\"std::bad_alloc\")"), Verdict::RE);
}

TEST(CppPrograms, ADemoThatPrintsAnAnswerIsNoProgram) {
    Task task = picking_task();
    task.examples.pop_back();
    const std::string code = picking_function(plain_head, "return x[0][0];") +
                             "#include <cstdio>\nint main() { puts(\"1 2 2.5 3.5\"); }";
    const Built built = build({Language::cpp, {"a.cpp", code}}, task, {});
    EXPECT_EQ(built.runnable->form(), Form::function);
    EXPECT_FALSE(is_right(built, task));
}

TEST(Tools, GetTheirArgumentsAndReportTheirFaults) {
    const auto tool_of = [](const char* code) {
        return build_tool({Language::c, {"g.c", code}}, {});
    };
    const auto tool =
        tool_of("#include <stdio.h>\nint main(int n, char** v) { puts(v[1]); return n - 3; }");
    EXPECT_EQ(tool->run({"random", "7"}).output, "random\n");
    EXPECT_THAT(tool->run({"a", "b", "c"}).problem, HasSubstr("status 1"));
    EXPECT_THAT(tool_of("int main(")->run({}).problem, HasSubstr("g.c:1:"));
}

}  // namespace
}  // namespace lookback::testing
