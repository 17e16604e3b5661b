// Booleans, sizes, choices, wide integers and infinities reach every language but Python, which has
// tests of its own.
#include <gmock/gmock.h>

#include <cmath>

#include "judge/languages/definition.hpp"
#include "judge/support/text.hpp"
#include "tests/languages/building.hpp"

namespace lookback::testing {
namespace {

// blend(x, keep, k, mode, big) has m = (n - 4) // k + 2 entries, which rounds a negative quotient.
// Entry i is x[i] if keep[i], and otherwise `big` or, in the mode "minus", -big.
Task blend_task() {
    const Axis n{0};
    const Signature signature{
        .function = "blend",
        .sizes = {{"n", 1, 4},
                  {"k", 2, 3},
                  {.name = "m", .most = INT32_MAX, .formula = "(n - 4) // k + 2"}},
        .arguments =
            {{.name = "x", .axes = {n}, .low = -9, .high = 9, .also = {-HUGE_VAL}},
             {.name = "keep", .axes = {n}, .type = NumberType::boolean, .high = 1},
             {.name = "k", .type = NumberType::integer, .low = 2, .high = 3, .size = 1},
             {.name = "mode", .type = NumberType::choice, .high = 1, .choices = {"plus", "minus"}},
             {.name = "big", .type = NumberType::integer, .high = 1e12}},
        .result = {Axis{2}}};
    return {.signature = signature,
            .examples = {{{{3, 2, 1}, {{1, 2, 3}, {0, 1, 1}, {2}, {0}, {7}}},
                          Expected{array_output({1}, {7})}},
                         {{{4, 3, 2}, {{-HUGE_VAL, 2, 3, 4}, {1, 0, 1, 0}, {3}, {1}, {1e12}}},
                          Expected{array_output({2}, {-HUGE_VAL, -1e12})}}}};
}

Built blend_built(const std::string& name, const std::string& code) {
    return build({language_of(name, "").value(), {name, code}}, blend_task(), {});
}

void expect_right(const std::string& name, const std::string& code, Form form) {
    const Built built = blend_built(name, code);
    ASSERT_NE(built.runnable, nullptr) << built.errors;
    EXPECT_TRUE(is_right(built, blend_task())) << built.example_answers.back().problem << code;
    EXPECT_EQ(built.runnable->form(), form);
}

std::string starter_with(Language language, std::string_view stub, std::string_view body) {
    const std::string starter = definition_of(language).starter_code(blend_task().signature);
    EXPECT_TRUE(contains(starter, stub)) << starter;
    return replaced(starter, stub, body);
}

void expect_refused_narrowing(const std::string& name, const std::string& code) {
    const Built built = blend_built(name, code);
    ASSERT_EQ(built.example_answers.size(), 2) << built.errors;
    EXPECT_THAT(built.example_answers.back().problem,
                ::testing::HasSubstr("1000000000000, which does not fit"));
}

TEST(ArgumentTypes, C) {
    const std::string loop =
        "for (int i = 0; i < m; i++) result[i] = keep[i] ? x[i] : mode[0] == 'm' ? -big : big;";
    expect_right("a.c", starter_with(Language::c, "// Fill in the result.", loop), Form::program);
    expect_right("a.c",
                 "double* blend(double* x, int n, bool* keep, int keepSize, int k, char* mode, "
                 "long long big, int* size) {\n"
                 "int m = *size = (n + 2 * k - 4) / k; double* result = malloc(99);" +
                     loop + "return result; }",
                 Form::program);
}

TEST(ArgumentTypes, Cpp) {
    const std::string body =
        "vector<double> y; for (size_t i = 0; i < (x.size() + 2 * k - 4) / k; i++) "
        "y.push_back(keep[i] ? x[i] : mode == \"minus\" ? -big : big); return y;";
    const std::string function = starter_with(Language::cpp, "return {};", body);
    expect_right("a.cpp", function, Form::function);
    expect_refused_narrowing("a.cpp", replaced(function, "long long", "int"));
    expect_right("a.cpp",
                 "#include <string>\n#include <vector>\nusing std::vector;\ntemplate <class X, "
                 "class K, class M, class B> auto blend(X x, K keep, int k, M mode, B big) {" +
                     body + "}",
                 Form::function);
    expect_right("a.cpp",
                 "#include <iostream>\n" + replaced(function, "blend", "mix") + R"(int main() {
    int n, k, kept; std::cin >> n >> k; vector<double> x(n); vector<bool> keep; std::string mode; long long big;
    for (double& entry : x) std::cin >> entry;
    while (n-- > 0 && std::cin >> kept) keep.push_back(kept);
    std::cin >> mode >> big;
    for (double entry : mix(x, keep, k, mode, big)) std::cout << entry << ' ';
})",
                 Form::program);
}

TEST(ArgumentTypes, Java) {
    const std::string body =
        "double[] y = new double[(x.length + 2 * k - 4) / k]; for (int i = 0; i < y.length; i++) "
        "y[i] = keep[i] ? x[i] : mode.equals(\"minus\") ? -big : big; return y;";
    const std::string function = starter_with(Language::java, "return new double[0];", body);
    expect_right("Solution.java", function, Form::function);
    expect_refused_narrowing("Solution.java", replaced(function, "long big", "int big"));
    expect_right("Main.java",
                 replaced(function, "blend", "mix") +
                     R"(class Main { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt(); double[] x = new double[n]; boolean[] keep = new boolean[n];
    for (int i = 0; i < n; i++) x[i] = in.nextDouble();
    for (int i = 0; i < n; i++) keep[i] = in.nextInt() == 1;
    for (double entry : new Solution().mix(x, keep, k, in.next(), in.nextLong())) System.out.println(entry);
} })",
                 Form::program);
}

TEST(ArgumentTypes, Rust) {
    const std::string body =
        "(0..(x.len() + 2 * k - 4) / k).map(|i| if keep[i] { x[i] } else if mode == \"minus\" { "
        "-big as f64 } else { big as f64 }).collect()";
    const std::string function = starter_with(Language::rust, "Vec::new()", body);
    expect_right("a.rs", function, Form::function);
    expect_refused_narrowing("a.rs", replaced(function, "big: i64", "big: i32"));
    expect_right("a.rs", replaced(function, "blend", "mix") + R"(fn main() {
    let text = std::io::stdin().lines().map(|line| line.unwrap() + " ").collect::<String>();
    let words: Vec<&str> = text.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let x: Vec<f64> = words[2..2 + n].iter().map(|word| word.parse().unwrap()).collect();
    let keep: Vec<bool> = words[2 + n..2 + 2 * n].iter().map(|word| *word == "1").collect();
    println!("{:?}", mix(&x, &keep, words[1].parse().unwrap(), words[2 + 2 * n], words[3 + 2 * n].parse().unwrap()));
})",
                 Form::program);
}

TEST(ArgumentTypes, JavaScriptAndTypeScript) {
    const std::string body =
        "return x.slice(0, Math.floor((x.length - 4) / k) + 2).map((entry, i) => keep[i] === true "
        "? entry : mode === 'minus' ? -big : big);";
    const std::string function = starter_with(Language::javascript, "return [];", body);
    expect_right("a.js", function, Form::function);
    expect_right("a.ts", starter_with(Language::typescript, "return [];", body), Form::function);
    expect_right("a.js", replaced(function, "blend", "mix") + R"(
const [n, k, ...words] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
console.log(mix(words.splice(0, n).map(Number), words.splice(0, n).map((word) => word === "1"), +k, words[0], +words[1]));
)",
                 Form::program);
}

TEST(ArgumentTypes, BooleansMayBeReturned) {
    const Task task{
        .signature = {.function = "positive",
                      .sizes = {{"n", 1, 2}},
                      .arguments = {{.name = "x", .axes = {Axis{0}}, .low = -1, .high = 1}},
                      .result = {Axis{0}}},
        .examples = {{{{2}, {{-1, 1}}}, Expected{array_output({2}, {0, 1})}}}};
    for (const SourceFile& file : std::vector<SourceFile>{
             {"a.cpp",
              "#include <vector>\nstd::vector<bool> positive(std::vector<double> x) { return {x[0] "
              "> 0, x[1] > 0}; }"},
             {"A.java",
              "class A { boolean[] positive(double[] x) { return new boolean[] {x[0] > 0, x[1] > "
              "0}; } }"},
             {"a.rs", "fn positive(x: &[f64]) -> Vec<bool> { vec![x[0] > 0.0, x[1] > 0.0] }"},
             {"a.js", "const positive = (x) => x.map((entry) => entry > 0);"}}) {
        EXPECT_TRUE(is_right(build({language_of(file.name, "").value(), file}, task, {}), task))
            << file.name;
    }
}

}  // namespace
}  // namespace lookback::testing
