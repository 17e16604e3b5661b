// `fuzz` on kernels in C and C++: --call, memory errors, and what a quiet run has covered.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class KernelCall : public ::testing::Test {
protected:
    void SetUp() override {
        fs::copy(source_path("tests/submissions/kernels/softmax"), workspace.root(),
                 fs::copy_options::recursive);
    }

    nlohmann::json fuzz(std::vector<std::string> options,
                        const char* exercise = "./softmax32") const {
        options.insert(options.begin(),
                       {"fuzz", "--exercise", exercise, "--json", "--seed", "1", "--cases", "150"});
        const Captured run = workspace.run(options);
        EXPECT_TRUE(run.output.starts_with('{')) << run.errors;
        return nlohmann::json::parse(run.output);
    }

    // The message for kernel.c with one change.
    std::string message_with(std::string_view part, std::string_view change) const {
        EXPECT_TRUE(contains(workspace.read("kernel.c"), part));
        workspace.write("changed.c", replaced(workspace.read("kernel.c"), part, change));
        return fuzz({"changed.c", "--call", call})["message"];
    }

    const std::string call = "softmax(result, x, n)";
    Workspace workspace;
};

TEST_F(KernelCall, PassesAndSaysWhatItCovered) {
    const auto report = fuzz({"kernel.c", "--call", call});
    ASSERT_EQ(report["verdict"], "AC") << report["message"];
    EXPECT_THAT(report["replay"].get<std::string>(), HasSubstr("--call '" + call + "'"));
    const auto& coverage = report["coverage"];
    EXPECT_EQ(coverage["sizes"]["n"]["range"][0], 1);
    EXPECT_GT(coverage["sizes"]["n"]["count"], 10);
    EXPECT_EQ(coverage["scales"]["x"][1], 100000);
    EXPECT_THAT(coverage["worst_error"].get<double>(), AllOf(::testing::Gt(0), ::testing::Lt(1)));
}

TEST_F(KernelCall, IsSuggestedForAFileThatCannotBeCalled) {
    EXPECT_THAT(fuzz({"kernel.c"})["message"].get<std::string>(),
                HasSubstr("--call \"" + call + '"'));
}

TEST_F(KernelCall, WorksInPlaceWithScratchArraysWhateverMainDoes) {
    workspace.write(
        "program.cpp",
        "#include \"kernel.c\"\n#define n 7\nvoid missing();\nint main() { missing(); }\n");
    const auto report = fuzz({"program.cpp", "--call",
                              "float copy[n]; softmax(copy, x, n); for (int i = 0; i < n; i++) "
                              "x[i] = copy[i]; result = x"});
    EXPECT_EQ(report["verdict"], "AC") << report["message"];
}

TEST_F(KernelCall, RefusesTheWrongTypeOfNumber) {
    const auto report = fuzz({"kernel.c", "--precision", "double", "--call", call});
    EXPECT_EQ(report["verdict"], "CE");
    EXPECT_THAT(report["message"].get<std::string>(), HasSubstr("--call:1:"));
    EXPECT_THAT(report["notes"].dump(), HasSubstr("numbers are double"));
}

TEST_F(KernelCall, NeighboursAreIncludedOrLinked) {
    EXPECT_EQ(fuzz({"includes_c.cpp"})["verdict"], "AC");
    workspace.write("kernel.h", "void softmax(float*, const float*, int);\n");
    workspace.write("user.cpp", "extern \"C\" {\n#include \"kernel.h\"\n}\n");
    EXPECT_EQ(fuzz({"user.cpp", "--call", call})["verdict"], "AC");

    workspace.write("elsewhere/user.c", "#include <kernel.h>\n");
    ASSERT_EQ(capture({{find_program("gcc").value(), "-c", "kernel.c"},
                       current_environment(),
                       workspace.root()})
                  .status,
              0);
    fs::remove(workspace.root() / "kernel.c");
    EXPECT_EQ(fuzz({"user.cpp", "--call", call})["verdict"], "AC");
    EXPECT_EQ(
        fuzz({"elsewhere/user.c", "--call", call, "--compiler-flags", "-I. kernel.o"})["verdict"],
        "AC");
}

TEST_F(KernelCall, CatchesAnAccessPastEitherEnd) {
    EXPECT_THAT(message_with("i < n; i++) m =", "i <= n; i++) m ="),
                HasSubstr("changed.c, line 4: x[1] is read, but x has 1 entry"));
    EXPECT_THAT(message_with("out[i] /= s;", "out[i - 1] = s;"),
                HasSubstr("changed.c, line 6: result[-1] is written"));
}

TEST_F(KernelCall, TellsOfEntriesThatWereNeverWritten) {
    EXPECT_THAT(message_with("    float m", "    n -= n > 2;\n    float m"),
                HasSubstr("result[2] was never written"));
    EXPECT_THAT(message_with("out[i] = expf", "out[i] += expf"), HasSubstr("clear that first"));
}

TEST_F(KernelCall, AWrongAnswerGetsClues) {
    workspace.write("twice.c", replaced(workspace.read("kernel.c"), "/= s", "/= s / 2"));
    EXPECT_EQ(fuzz({"twice.c", "--call", call})["clues"].at(0)["kind"], "factor");
}

#ifdef __x86_64__
TEST_F(KernelCall, AKernelMayNeedAlignedArrays) {
    workspace.write("aligned.c", R"(#include <xmmintrin.h>
#include "kernel.c"
void aligned(float* out, float* x, int n, int most) {
    for (int i = 0; i + 4 <= most; i += 4) _mm_store_ps(out + i, _mm_setzero_ps());
    softmax(out, x, n);
})");
    EXPECT_EQ(fuzz({"aligned.c", "--call", "aligned(result, x, n, n)"})["verdict"], "AC");
    EXPECT_THAT(
        fuzz({"aligned.c", "--call", "aligned(result, x, n, n + 3)"})["message"].get<std::string>(),
        HasSubstr("result[1] is written"));
}
#endif

TEST_F(KernelCall, MemoryErrorsInVectorsAreFoundWithTheirLineAtOneEntry) {
    for (const auto& options : std::vector<std::vector<std::string>>{
             {"overread.cpp"},
             {"overrun.cpp"},
             {"overread.cpp", "--compiler-flags", "-fsanitize=address"}}) {
        const auto report = fuzz(options);
        ASSERT_EQ(report["verdict"], "RE") << options.front();
        EXPECT_EQ(report["counterexample"]["x"].size(), 1);
        EXPECT_EQ(report["counterexample"].value("printed", ""), "");
        EXPECT_THAT(
            report["message"].get<std::string>(),
            HasSubstr(options.front() + ", line 8: AddressSanitizer finds heap-buffer-overflow"));
    }
}

TEST_F(KernelCall, GivesSeveralResultsByName) {
    workspace.write("pair/exercise.toml",
                    replaced(workspace.read("softmax32/exercise.toml"), "result = [\"n\"]\n", ""));
    workspace.write("pair/reference.py",
                    replaced(workspace.read("softmax32/reference.py"), "return e / e.sum()",
                             "return {'p': e / e.sum(), 'first': x[0]}"));
    const std::string start = "softmax(result_p(n), x, n); float* first = result_first();";
    EXPECT_EQ(fuzz({"kernel.c", "--call", start + "*first = *x"}, "./pair")["verdict"], "AC");
    EXPECT_THAT(fuzz({"kernel.c", "--call", start}, "./pair")["message"].get<std::string>(),
                HasSubstr("result.first[0] was never written"));
}

}  // namespace
}  // namespace lookback::testing
