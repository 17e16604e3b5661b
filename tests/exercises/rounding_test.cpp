// Rounding excuses sound code and nothing else, and an author's slip is never a student's grade.
#include "tests/exercises/own_exercise.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

fs::path rounding_sample(const std::string& name) {
    return source_path("tests/submissions/rounding") / name;
}

std::string rounding_exercise(const std::string& name) {
    return rounding_sample("exercises") / name;
}

nlohmann::json graded_on(const std::string& exercise, const fs::path& file,
                         const char* seed = "1") {
    return grade(Workspace(), {file, "--exercise", exercise, "--seed", seed}).at(0);
}

nlohmann::json fuzzed_on(const std::string& exercise, const fs::path& file,
                         std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"fuzz", file, "--exercise", exercise, "--json", "--seed", "1",
                                     "--cases", "1500"});
    return nlohmann::json::parse(Workspace().run(options).output);
}

TEST(Rounding, ExcusesSoundLayerNormsInSinglePrecision) {
    SKIP_WITHOUT("torch");
    const std::string exercise = rounding_exercise("layer-norm32");
    const std::array files{rounding_sample("two_pass32.py"), rounding_sample("torch_ln32.py")};
    for (const char* seed : {"1", "2"}) {
        for (const auto& row :
             grade(Workspace(), {files[0], files[1], "--exercise", exercise, "--seed", seed})) {
            EXPECT_EQ(row["score"], 100) << row;
        }
    }
    for (const fs::path& file : files) {
        EXPECT_EQ(fuzzed_on(exercise, file)["verdict"], "AC") << file;
    }
}

TEST(Rounding, NeverExcusesOverflow) {
    EXPECT_EQ(
        graded_on(rounding_exercise("softplus32"), rounding_sample("softplus_naive.py"))["verdict"],
        "WA");
    const auto found = fuzzed_on(rounding_exercise("log-sum-exp"), rounding_sample("no_shift32.py"),
                                 {"--precision", "single"});
    EXPECT_THAT(found["counterexample"]["got"], ::testing::AnyOf("inf", "-inf"));
}

TEST(Rounding, AtATieAnyFiniteAnswerPasses) {
    const std::string exercise = rounding_exercise("relu-backward");
    EXPECT_EQ(graded_on(exercise, rounding_sample("other_subgradient.py"))["score"], 100);
    const Workspace workspace;
    const fs::path undefined_at_zero =
        workspace.write("sign.py",
                        "import numpy as np\ndef relu_backward(d: np.ndarray, x):\n    return d * "
                        "(1 + x / abs(x)) / 2\n");
    EXPECT_EQ(graded_on(exercise, undefined_at_zero)["verdict"], "WA");
}

TEST_F(OwnExercise, AnErrorThatIsSquaredIsExcusedToo) {
    workspace.write("mine/exercise.toml", R"(function = "mean"
result = []
precision = "single"
sizes = [{ name = "n", range = [1, 500] }]
arguments = [{ name = "x", shape = ["n"], range = [-1e6, 1e6] }]
)");
    reference("m = math.fsum(x) / len(x)\n    return sum((v - m) ** 2 for v in x) / len(x)");
    // The variance of this case is 0, and its mean in floats may be off by dozens of last places.
    std::string constant = "103\n";
    for (int entry = 0; entry < 103; ++entry) {
        constant += "139941.546875 ";
    }
    const fs::path input = workspace.write("constant.in", constant);
    EXPECT_EQ(run({"check", input, workspace.write("two_passes.out", "0.2")}).status, 0);
    EXPECT_EQ(run({"check", input, workspace.write("one_pass.out", "2048")}).status, 1);
}

TEST_F(OwnExercise, AZeroAmongSmallEntriesIsStillATie) {
    reference("return sum(1 / (1 + math.exp(-v)) > 0.5 for v in x) / len(x)");
    workspace.write("mine/right/either.py",
                    mean("return sum(1 / (1 + math.exp(-v)) >= 0.5 for v in x) / len(x)"));
    const fs::path tie = workspace.write("tie.in", "2\n0.01 0\n");
    EXPECT_EQ(run({"audit", "--seed", "1", "--add-cases", tie}).status, 0);
}

TEST_F(OwnExercise, AnAnswerThatIsMereRoundingIsLeftOut) {
    // On a constant vector the reference divides one rounding error by another, or refuses.
    reference("m = sum(v / len(x) for v in x)\n    return (x[0] - m) / max(abs(v - m) for v in x)");
    workspace.write("mine/right/exact.py",
                    mean("d = [v - x[0] for v in x]\n    m = sum(d) / len(d)\n    return -m / "
                         "max(abs(v - m) for v in d)"));
    EXPECT_GT(audit()["unstable"], 0);
}

TEST(Rounding, FloatsInADoubleExerciseAreNamed) {
    SKIP_WITHOUT("torch");
    EXPECT_EQ(graded_on("layer-norm", rounding_sample("torch_float32_default.py"))["diagnosis"],
              "single-precision");
}

TEST(Rounding, AShrunkErrorDoesNotLookLikeIt) {
    const fs::path one_pass =
        source_path("solution/exercises/layer-norm/wrong/one-pass-variance.py");
    for (const auto& trial : {graded_on("layer-norm", one_pass)["counterexample"],
                              fuzzed_on("layer-norm", one_pass)["counterexample"]}) {
        double error = 0;
        const auto expected = trial["expected"].flatten();
        const auto got = trial["got"].flatten();
        for (const auto& [place, right] : expected.items()) {
            error = got[place].is_number()
                        ? std::max(error, std::abs(got[place].get<double>() - right.get<double>()))
                        : HUGE_VAL;
        }
        EXPECT_GE(error, 1e-5) << trial;
    }
}

TEST(AuthorsSlips, AreRefusedByEveryCommand) {
    const Workspace workspace;
    for (const auto& [name, said] :
         {std::pair("long-softmax32", "a constant answer would get full marks"),
          {"random-reference", "fails its own tests"}}) {
        for (std::vector<std::string> command : {std::vector<std::string>{"audit"},
                                                 {"grade", rounding_sample("zeros.py")},
                                                 {"serve", "--port", "0"}}) {
            command.insert(command.end(), {"--exercise", rounding_exercise(name)});
            const Captured refused = workspace.run(command);
            EXPECT_EQ(refused.status, 2) << command.front();
            EXPECT_THAT(refused.errors, HasSubstr(said));
        }
    }
}

TEST_F(OwnExercise, AReferenceMayBeAConstant) {
    reference("return 7.0");
    EXPECT_EQ(graded(mean("return 7"))["score"], 100);
    // So is a residual, though rounding makes it differ from case to case.
    reference("return sum(x) - sum(reversed(x))");
    EXPECT_EQ(graded(mean("return 0"))["score"], 100);
}

}  // namespace
}  // namespace lookback::testing
