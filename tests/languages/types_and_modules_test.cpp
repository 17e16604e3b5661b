// JavaScript, TypeScript, Java and Rust on a signature with four axes, indices and a scalar.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/languages/definition.hpp"
#include "judge/languages/tool.hpp"
#include "tests/languages/building.hpp"

namespace lookback::testing {
namespace picking {
namespace {

using ::testing::HasSubstr;

Source source_of(SourceFile main, std::vector<SourceFile> helpers = {}) {
    return {language_of(main.name, "").value(), std::move(main), std::move(helpers)};
}

void expect_right(const SourceFile& main, std::vector<SourceFile> helpers = {}) {
    const Task task = picking_task();
    const Built built = build(source_of(main, std::move(helpers)), task, {});
    EXPECT_TRUE(is_right(built, task))
        << main.contents << built.errors
        << (built.example_answers.empty() ? "" : built.example_answers.back().problem);
}

constexpr std::string_view arrow =
    "(x, picks, scale) => x.map((rows, i) => rows.map((row) => row[0][picks[i]] * scale))";

TEST(JavaScriptModules, AreFoundBesideAScriptAndAModule) {
    expect_right({"a.js", "const { pickScaled } = require('./lib/ops');"},
                 {{"lib/ops.js", fmt::format("exports.pickScaled = {};", arrow)}});
    expect_right({"a.js", "import { pick } from './ops.js'; export const pick_scaled = pick;"},
                 {{"ops.js", fmt::format("export const pick = {};", arrow)}});
    expect_right({"a.js", "export { pickScaled } from './ops.mjs';"},
                 {{"ops.mjs", fmt::format("export const pickScaled = {};", arrow)},
                  {"package.json", R"({"type": "commonjs"})"}});
}

TEST(TypeScriptModules, AreFoundWithoutAnEnding) {
    expect_right(
        {"a.ts", "import pick from './lib/ops'; export const pickScaled: Function = pick;"},
        {{"lib/ops.ts", fmt::format("export default ({}) as Function;", arrow)},
         {"unused.ts", "not ( code"}});
}

TEST(JavaTypes, ArraysOfPrimitives) {
    expect_right({"A.java", R"(class A {
        static float[][] pickScaled(float[][][][] x, long[] picks, float scale) {
            float[][] out = new float[x.length][2];
            for (int i = 0; i < 2 * x.length; i++)
                out[i / 2][i % 2] = x[i / 2][i % 2][0][(int) picks[i / 2]] * scale;
            return out;
        }})"});
}

TEST(JavaTypes, ListsAndBoxes) {
    expect_right({"A.java", R"(import java.util.*;
        class A {
        <T extends Number> List<double[]> pickScaled(
                Vector<List<T[]>[]> unused, int[] picks, double scale) { return null; }
        List<List<Double>> pick_scaled(
                LinkedList<List<Double[]>[]> x, List<Integer> picks, Double scale) {
            List<List<Double>> out = new ArrayList<>();
            for (int pick : picks) {
                var rows = x.removeFirst();
                out.add(List.of(rows[0].get(0)[pick] * scale, rows[1].get(0)[pick] * scale));
            }
            return out;
        }})"});
}

TEST(JavaModules, AreFoundByTheirClassesWhateverTheFileIsCalled) {
    expect_right(
        {"A.java", R"(import util.Ops;
        class A {
        double[][] pickScaled(double[][][][] x, int[] picks, double scale) {
            double[][] out = new double[x.length][];
            for (int i = 0; i < x.length; i++) out[i] = Ops.pick(x[i], picks[i], Same.as(scale));
            return out;
        }})"},
        {{"Ops-2.java", R"(package util;
        public class Ops { public static double[] pick(double[][][] x, int at, double scale) {
            return new double[] {x[0][0][at] * scale, x[1][0][at] * scale};
        }})"},
         {"more.java", "class B {} class Same { static double as(double x) { return x; } }"},
         {"Old.java", "class A { broken"}});
}

TEST(RustTypes, SlicesArraysAndSmallerNumbers) {
    expect_right({"a.rs", R"(
        fn pick_scaled(x: &[[&[Vec<f32>]; 2]], picks: Vec<i32>, scale: &f32) -> Vec<[f32; 2]> {
            let pick = |i: usize, j: usize| x[i][j][0][picks[i] as usize] * scale;
            (0..x.len()).map(|i| [pick(i, 0), pick(i, 1)]).collect()
        })"});
}

TEST(RustModules, MayHoldTheFunction) {
    expect_right({"main.rs", "mod ops; fn main() {}"}, {{"ops.rs", R"(
        fn pick_scaled(x: Vec<Vec<Vec<Vec<f64>>>>, picks: &[usize], scale: f64) -> Vec<Vec<f64>> {
            x.iter().zip(picks).map(|(x, &at)| x.iter().map(|x| x[0][at] * scale).collect()).collect()
        })"},
                                                        {"unused.rs", "fn ("}});
}

TEST(Results, OfTheWrongShapeAreDescribed) {
    const std::vector<std::pair<SourceFile, std::string>> cases{
        {{"a.js", "const pickScaled = (x, picks, scale) => [[1, 2], [3]];"}, "different lengths"},
        {{"a.js", "const pickScaled = (x, picks, scale) => new Float32Array(9e6);"}, "9000000"},
        {{"A.java", "class A { Object pickScaled(Object x, Object p, Object s) { return s; } }"},
         "returned a number"},
        {{"A.java", R"(class A { Object pickScaled(Object x, Object p, Object s) {
              return new int[][] {{1, 2}, {3}}; } })"},
         "different lengths"},
        {{"a.rs", R"(fn pick_scaled(x: &[Vec<Vec<Vec<f64>>>], p: &[i64], s: f64) -> Vec<Vec<f64>> {
              vec![vec![1.0, 2.0], vec![]] })"},
         "different lengths"}};
    for (const auto& [file, words] : cases) {
        const Built built = build(source_of(file), picking_task(), {});
        ASSERT_EQ(built.example_answers.size(), 1) << built.errors;
        const Task task = picking_task();
        const Expected& expected = *task.examples[0].expected;
        const Answer& answer = built.example_answers[0];
        EXPECT_EQ(verdict_on(task.checker(), expected, answer), Verdict::WA);
        EXPECT_THAT(answer.gave_numbers() ? task.checker().compare(expected, answer.output).message
                                          : answer.problem,
                    HasSubstr(words));
    }
}

TEST(PastedCalls, CompileBesideTheStarterCode) {
    const Task task = picking_task();
    for (const auto& [name, around] :
         {std::pair("a.ts", "{}"),
          {"A.java", "class A {{ public static void main(String[] a) {{ {} }} }}"},
          {"a.rs", "fn main() {{ {} }}"}}) {
        const LanguageDefinition& language = definition_of(language_of(name, "").value());
        const std::string call =
            language.format_call(task.signature, task.examples[0].input, task.precision);
        const std::string code =
            language.starter_code(task.signature) + fmt::format(fmt::runtime(around), call);
        EXPECT_EQ(build_tool(source_of({name, code}), {})->run({}).problem, "") << code;
    }
}

TEST(Generators, GetTheirArguments) {
    for (const SourceFile& file : std::vector<SourceFile>{
             {"g.js", "import { argv } from 'process'; console.log(argv[3]);"},
             {"g.ts", "console.log(process.argv[3] as string);"},
             {"g.java", "void main(String[] words) { System.out.println(words[1]); }"},
             {"g.rs", R"(fn main() { println!("{}", std::env::args().nth(2).unwrap()); })"}}) {
        const ToolRun run = build_tool(source_of(file), {})->run({"random", "7"});
        EXPECT_EQ(run.output, "7\n") << file.name << run.problem;
    }
}

}  // namespace
}  // namespace picking
}  // namespace lookback::testing
