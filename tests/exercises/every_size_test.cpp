// Solutions that go wrong only at some lengths, or only on masks and infinite entries.
#include "judge/support/text.hpp"
#include "tests/exercises/own_exercise.hpp"

namespace lookback::testing {
namespace {

fs::path length_sample(const std::string& name) {
    return source_path("tests/submissions/lengths") / name;
}

nlohmann::json found_within_1000(const std::string& name, const std::string& exercise) {
    const Captured run = Workspace().run({"fuzz", length_sample(name), "--exercise", exercise,
                                          "--json", "--seed", "1", "--cases", "1000"});
    EXPECT_EQ(run.status, 1) << run.errors;
    return nlohmann::json::parse(run.output).at("counterexample");
}

TEST(EverySize, IsInTheSuite) {
    const Workspace workspace;
    const auto widths =
        grade(workspace, {length_sample("middle_widths.py"), "--exercise", "layer-norm"}).at(0);
    EXPECT_EQ(widths["verdict"], "WA");
    EXPECT_EQ(widths["counterexample"]["gamma"].size(), 49);
    const auto tiles = grade(workspace, {length_sample("attention_tile.py")}).at(0);
    EXPECT_EQ(tiles["verdict"], "WA");
    EXPECT_EQ(tiles["counterexample"]["keys"].size(), 128);
}

TEST(EverySize, IsSoonFuzzedAndShrunkToTheFirstTile) {
    EXPECT_EQ(found_within_1000("attention_tile.py", "attention")["keys"].size(), 128);
    EXPECT_EQ(found_within_1000("tail.py", length_sample("softmax32"))["x"].size(), 65);
    EXPECT_EQ(found_within_1000("full_tile.py", length_sample("softmax32"))["x"].size(), 128);
}

TEST(ExtraValues, FindAnOnlineSoftmaxThatStartsOnMinusInfinity) {
    const Workspace workspace;
    const std::string manifest = read_file(length_sample("softmax32/exercise.toml"));
    workspace.write("exercise.toml", replaced(manifest, "100000] }", "100000], also = [-inf] }"));
    workspace.write("reference.py", read_file(length_sample("softmax32/reference.py")));
    const auto found = found_within_1000("online.py", workspace.root());
    EXPECT_EQ(found["x"].dump(), R"(["-inf",0])");
    EXPECT_EQ(found["got"].dump(), R"(["nan","nan"])");
}

TEST_F(OwnExercise, ComputedSizesMasksAndChoicesReachTheGradeAndTheStatement) {
    workspace.write("mine/exercise.toml", R"(function = "pool"
result = ["m"]
sizes = [{ name = "n", range = [1, 40] }, { name = "k", range = [1, 4] },
         { name = "pad", range = [0, 2] }, { name = "m", value = "(n + pad) // k" }]
arguments = [{ name = "x", shape = ["n"], range = [-9, 9] },
             { name = "keep", shape = ["n"], type = "bool" },
             { name = "k", size = "k" }, { name = "pad", size = "pad" },
             { name = "how", type = "choice", of = ["sum", "max"] }]
examples = [{ x = [1, 2, 3], keep = [true, false, true], k = 2, pad = 1, how = "max" }]
)");
    const std::string right = R"(def pool(x, keep, k, pad, how):
    x = [v if on else 0.0 for v, on in zip(x, keep)] + [0.0] * pad
    return [{"sum": sum, "max": max}[how](x[i:i + k]) for i in range(0, len(x) - k + 1, k)]
)";
    workspace.write("mine/reference.py", right);
    EXPECT_EQ(graded(right)["score"], 100);
    const auto shown = graded(replaced(right, "* pad", "* max(pad, 1)"))["counterexample"];
    EXPECT_EQ(shown["pad"], 0) << shown;
    EXPECT_EQ(shown["keep"].dump(), "[false]");
    EXPECT_EQ(shown["how"], "sum");
    EXPECT_EQ(run({"solve"}, "3 2 1\n1 2 3\n1 0 1\nmax\n").output, "1 3\n");
    ASSERT_EQ(run({"export", "handout", "--out", "handout"}).status, 0);
    EXPECT_THAT(
        workspace.read("handout/statement.html"),
        AllOf(HasSubstr("m = (n + pad) // k</code>, which is at least <code>1"),
              HasSubstr("<code>n</code> booleans"), HasSubstr("= [true, false, true]"),
              HasSubstr("how    = &quot;max&quot;"), HasSubstr("a margin for that rounding")));
}

}  // namespace
}  // namespace lookback::testing
