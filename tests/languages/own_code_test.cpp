// In C, C++, Java, Rust and JavaScript: which function is graded, and what is left of its prints.
#include <gmock/gmock.h>

#include "judge/exercises/load.hpp"
#include "judge/languages/definition.hpp"
#include "tests/languages/building.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

// hypot(a, b), which the libraries of C, C++ and JavaScript have too.
Task hypot_task() {
    return {.signature = {.function = "hypot",
                          .arguments = {{.name = "a", .low = -9, .high = 9},
                                        {.name = "b", .low = -9, .high = 9}}},
            .examples = {{{{}, {{3}, {4}}}, Expected{array_output({}, {5})}}}};
}

Built built_from(const std::string& name, const std::string& code,
                 const Task& task = hypot_task()) {
    return build({language_of(name, "").value(), {name, code}}, task,
                 {.limits = {.cpu_seconds = 0.3}});
}

bool passes(const std::string& name, const std::string& code, const Task& task = hypot_task()) {
    return is_right(built_from(name, code, task), task);
}

Task length_task() {
    Task task = hypot_task();
    task.signature.function = "side_length";
    return task;
}

TEST(OwnFunction, InCppALibrarysNeverStandsIn) {
    EXPECT_FALSE(passes("a.cpp", "#include <cmath>\nfloat hypot(float a, float b) { return 0; }"));
    EXPECT_FALSE(passes("a.cpp", "#include <cmath>\n"));
    EXPECT_FALSE(passes("a.cpp", "extern \"C\" double hypot(double, double);"));
    EXPECT_TRUE(passes(
        "a.cpp",
        "#include <cmath>\nfloat hypot(float a, float b = 0) { return sqrt(a * a + b * b); }"));
}

TEST(OwnFunction, InCALibrarysNeverStandsIn) {
    EXPECT_FALSE(passes("a.c", "#include <math.h>\n"));
    EXPECT_FALSE(passes("a.c", "double hypot(double, double);"));
    EXPECT_TRUE(passes(
        "a.c",
        "#include <math.h>\ndouble hypot(double a, double b) { return sqrt(a * a + b * b); }"));
}

TEST(OwnFunction, InJavaScriptALibrarysNeverStandsIn) {
    EXPECT_FALSE(passes("a.js", "const M = Math;\nfunction hypot(a, b) { return 0; }"));
    EXPECT_FALSE(passes("a.js", "const { hypot } = Math;"));
    EXPECT_TRUE(passes("a.js", "const hypot = ((a, b) => Math.hypot(a, b)).bind(null);"));
}

TEST(OwnFunction, InRustALibrarysNeverStandsIn) {
    Task task = hypot_task();
    task.signature.function = "identity";
    task.signature.arguments.pop_back();
    task.examples = {{{{}, {{3}}}, Expected{array_output({}, {3})}}};
    EXPECT_FALSE(passes(
        "a.rs", "use std::primitive::f64 as F;\nuse std::hint::black_box as identity;", task));
}

TEST(OwnFunction, IsFoundByTheCompilerWhereTheOutlineMissesIt) {
    const std::string macro =
        "#include <math.h>\n#define DEFINE(a, b) double side_##a(double x, double y) { return b; "
        "}\nDEFINE(length, hypot(x, y))\n";
    EXPECT_TRUE(passes("a.c", macro, length_task()));
    EXPECT_TRUE(passes("a.cpp", macro, length_task()));
    EXPECT_TRUE(passes("a.cpp",
                       "#include <cmath>\nstruct Solution { double (*sideLength)(double, double) = "
                       "[](double a, double b) { return hypot(a, b); }; };",
                       length_task()));
    EXPECT_TRUE(passes("a.rs",
                       "macro_rules! define { ($name:ident) => { fn $name(a: f64, b: f64) -> f64 { "
                       "a.hypot(b) } } }\ndefine!(side_length); // done",
                       length_task()));
}

std::string printed_before(Verdict ending, const std::string& name, const std::string& code,
                           const Task& task = length_task()) {
    const Built built = built_from(name, code, task);
    if (built.example_answers.empty()) {
        ADD_FAILURE() << built.errors;
        return {};
    }
    const Answer& answer = built.example_answers.back();
    EXPECT_EQ(answer.ending, ending) << answer.problem;
    return answer.printed;
}

TEST(Prints, OfACProgramSurviveACrashAndAHang) {
    const Task task = load_exercise("attention", {})->task();
    const auto code = [](const char* name) {
        return read_file(source_path("tests/submissions/prints") / name);
    };
    EXPECT_EQ(printed_before(Verdict::RE, "a.c", code("prints_then_crashes.c"), task), "before\n");
    EXPECT_THAT(printed_before(Verdict::TLE, "a.c", code("prints_then_loops.c"), task),
                ::testing::AllOf(HasSubstr("n is "), HasSubstr("reached the loop")));
}

TEST(Prints, OfCppSurviveInAStreamWithItsOwnBuffer) {
    const std::string opening =
        "#include <iostream>\nvoid say() { std::ios::sync_with_stdio(false); std::cout << "
        "\"here\"; }\n";
    EXPECT_EQ(printed_before(Verdict::RE, "a.cpp",
                             opening + "int main() { int a; std::cin >> a; say(); throw 1; }"),
              "here\nterminate called after throwing an instance of 'int'\n");
    EXPECT_EQ(printed_before(Verdict::TLE, "a.cpp",
                             opening + "double side_length(double, double) { say(); for (volatile "
                                       "int i = 1; i;); return 0; }"),
              "here");
}

TEST(Prints, OfOtherLanguagesSurviveAHang) {
    EXPECT_EQ(printed_before(Verdict::TLE, "A.java",
                             "class A { double sideLength(double a, double b) { "
                             "System.out.print(\"here\"); for (;;); } }"),
              "here");
    EXPECT_EQ(
        printed_before(Verdict::TLE, "a.js",
                       "function sideLength(a, b) { process.stdout.write('here'); for (;;); }"),
        "here");
    EXPECT_EQ(
        printed_before(Verdict::TLE, "a.rs",
                       "fn side_length(a: f64, b: f64) -> f64 { println!(\"here\"); loop {} }"),
        "here\n");
}

}  // namespace
}  // namespace lookback::testing
