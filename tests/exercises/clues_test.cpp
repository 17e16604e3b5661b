// Clues, on an exercise that knows no mistakes.
#include "tests/exercises/own_exercise.hpp"

namespace lookback::testing {
namespace {

constexpr std::string_view affine_manifest = R"(function = "affine"
arrays = "numpy"
sizes = [{ name = "n", range = [1, 12] }, { name = "d", range = [1, 40] }, { name = "pad", range = [0, 3] }]
arguments = [
  { name = "x", shape = ["n", "d"], range = [-1000, 1000] },
  { name = "b", shape = ["d"], range = [-5, 5] },
  { name = "mask", shape = ["n", "d"], type = "bool" },
  { name = "pad", size = "pad" },
  { name = "mode", type = "choice", of = ["mean", "max"] },
]
)";

// The reference, with a slip before its last line.
std::string affine(std::string_view slip) {
    return "import numpy as np\n"
           "def affine(x, b, mask, pad, mode):\n"
           "    n, d = x.shape\n"
           "    out, db = np.where(mask, x, 0.5) + b + pad, x.mean(0)\n"
           "    " +
           std::string(slip) +
           "\n"
           "    return {'out': out, 'db': db}\n";
}

struct CluedSlip {
    std::string_view code;
    std::string_view kind;
    std::string_view text;  // how the first clue starts
};

constexpr std::array clued_slips{
    CluedSlip{"db = db * n", "factor", "`db` is the expected value times `n`."},
    CluedSlip{"db = db / d ** 0.5", "factor", "`db` is the expected value times `1/sqrt(d)`."},
    CluedSlip{"db, out = -db, -out", "factor",
              "`db` and `out` are each the expected value with the opposite sign."},
    CluedSlip{"db = db * (2 if mode == 'max' else 1)", "factor",
              "Where it is wrong, `db` is the expected value times 2."},
    CluedSlip{"out = out + 1", "offset", "`out` is too large by 1."},
    CluedSlip{"out = out - b", "offset", "`out` is the expected value minus `b`."},
    CluedSlip{"out = out.T", "transposed", "`out` is right, with its axes swapped."},
    CluedSlip{"out[-1] = np.sin(out[-1])", "place", "`out` is wrong only in the last row."},
    CluedSlip{"out = np.where(mask, out, np.cos(x))", "place",
              "`out` is wrong only where `mask` is false."},
    CluedSlip{"1 / pad", "condition", "It crashes when `pad` is 0, and passed all "},
    CluedSlip{"out = np.sin(out) if d > 16 else out", "condition",
              "It fails when `d` is above 16, and passed all "},
    CluedSlip{"out = np.sin(out) if n != d else out", "condition",
              "It fails when `d` and `n` differ, and passed all "},
    CluedSlip{"out = np.sin(out) if mode == 'max' else out", "condition",
              "It fails when `mode` is \"max\", and passed all "},
    CluedSlip{"out = out + 0 * np.exp(x)", "condition",
              "It gave NaN or infinity only when `x` has an entry that is above 500"},
};

class Clues : public ::testing::Test {
protected:
    Clues() {
        workspace.write("affine/exercise.toml", affine_manifest);
        workspace.write("affine/reference.py", affine("pass"));
    }

    nlohmann::json graded(const std::vector<std::string_view>& codes) const {
        for (std::size_t index = 0; index < codes.size(); ++index) {
            workspace.write("class/" + std::to_string(100 + index) + ".py", affine(codes[index]));
        }
        return grade(workspace, {"class", "--exercise", "affine", "--seed", "1"});
    }

    Workspace workspace;
};

TEST_F(Clues, SayWhatASlipDoes) {
    std::vector<std::string_view> codes(clued_slips.size());
    std::ranges::transform(clued_slips, codes.begin(), &CluedSlip::code);
    const auto rows = graded(codes);
    for (std::size_t index = 0; index < clued_slips.size(); ++index) {
        const auto& clues = rows.at(index)["clues"];
        ASSERT_THAT(clues.size(), ::testing::AnyOf(1, 2)) << clued_slips[index].code;
        EXPECT_EQ(clues[0]["kind"], clued_slips[index].kind) << clues;
        EXPECT_THAT(clues[0]["text"].get<std::string>(),
                    ::testing::StartsWith(clued_slips[index].text));
    }
}

TEST_F(Clues, AreLeftOutWhenNothingFits) {
    for (const auto& row : graded({"pass", "out, db = np.cos(out) + 9e-3 * x, np.cos(db)",
                                   "raise NotImplementedError"})) {
        EXPECT_EQ(row["clues"], nlohmann::json::array());
    }
}

TEST_F(Clues, TheSameWrongAnswersHaveOneBehaviour) {
    const auto rows = graded({"db = x.sum(0)", "db = sum(x[::-1])", "db = x.max(0)", "pass"});
    EXPECT_TRUE(rows[0]["behaviour"].is_string());
    EXPECT_EQ(rows[0]["behaviour"], rows[1]["behaviour"]);
    EXPECT_NE(rows[0]["behaviour"], rows[2]["behaviour"]);
    EXPECT_EQ(rows[3]["behaviour"], nullptr);
}

TEST_F(OwnExercise, CluesComeInAnyLanguageAndForm) {
    const auto factor = nlohmann::json::parse(
        R"([{"kind": "factor", "text": "The result is the expected value times `n`."}])");
    EXPECT_EQ(graded("const mean = (x) => x.reduce((a, b) => a + b);", "sum.js")["clues"], factor);
    EXPECT_EQ(graded("input()\nprint(sum(map(float, input().split())))\n")["clues"], factor);
}

TEST_F(OwnExercise, ACounterexampleHasTheArraysThatTheFunctionWasHanded) {
    const auto shown_for = [&](std::string_view body) {
        return run({"grade", workspace.write("wrong.py", mean(body))}).output;
    };
    EXPECT_THAT(shown_for("return x.mean() + 1"), HasSubstr("x = np.array([0.0])\n    mean(x)\n"));
    EXPECT_THAT(shown_for("return sum(x) / len(x) + 1"), HasSubstr(" mean([0.0])\n"));
}

}  // namespace
}  // namespace lookback::testing
