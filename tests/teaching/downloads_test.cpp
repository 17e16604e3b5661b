// Downloads whose names or contents could cost a student their grade, or give it to another.
#include <fmt/core.h>

#include "judge/support/encoding.hpp"
#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

class Download : public ::testing::Test {
protected:
    // Grades NAME.zip into NAME.csv, and writes upload.csv.
    Captured fill(const std::string& name) const {
        const std::string stem = course_file("downloads/" + name);
        return workspace.run({"grade", stem + ".zip", "--json", "--gradebook", stem + ".csv",
                              "--csv", "upload.csv"});
    }

    Workspace workspace;
};

TEST_F(Download, WorkTypedIntoBlackboardIsLeftToTheTeacher) {
    EXPECT_THAT(summary_of(fill("bb")),
                ElementsAre("Ada A AC 100", "Bob B JE null", "Cy C AC 100"));
    EXPECT_THAT(workspace.read("upload.csv"),
                AllOf(HasSubstr(R"("ada","","10")"), HasSubstr(R"("bob","","Needs Grading")")));
}

TEST_F(Download, CanvassUuidsAndGroupNumbersMisleadNobody) {
    EXPECT_THAT(fill("canvas").errors, HasSubstr("with no submission:\n  E, Ed (2)\n"));
    EXPECT_THAT(workspace.read("upload.csv"),
                EndsWith("\"A, Ada\",101,,x101,S,10\n\"B, Bob\",102,,x102,S,10\n"
                         "\"C, Cy\",103,,x103,S,10\n\"D, Di\",104,,x104,S,0\n"));
}

TEST_F(Download, NobodyGetsAnotherMoodleGroupsGrade) {
    EXPECT_THAT(fill("moodle").errors,
                AllOf(HasSubstr("0 of 4"), HasSubstr("group's work:\n  Team A\n  Team B\n")));
    EXPECT_THAT(workspace.read("upload.csv"), EndsWith("\"Last modified (grade)\"\n"));
}

TEST_F(Download, AGroupsMemberGetsTheirOwnAdjustmentThoughAGroupHasTheirNumber) {
    workspace.write("members.csv", "id,score,note\n9,100,\n");
    const std::string stem = course_file("downloads/moodle");
    const Captured run = workspace.run({"grade", stem + ".zip", "--gradebook", stem + ".csv",
                                        "--csv", "upload.csv", "--adjustments", "members.csv"});
    EXPECT_THAT(run.errors, HasSubstr("1 of 4"));
    EXPECT_THAT(workspace.read("upload.csv"), HasSubstr("\"Cy C\",a9@example.org,100,100.00"));
}

TEST_F(Download, UnusualZipsAreReadOrTheirCauseIsNamed) {
    const Captured run =
        workspace.run({"grade", "--json", "--one-student", course_file("downloads/sjis.zip"),
                       course_file("downloads/deflate64.zip"), course_file("downloads/empty.zip")});
    EXPECT_THAT(summary_of(run), ElementsAre("sjis AC 100", "deflate64 JE null", "empty NS 0"));
    EXPECT_THAT(run.output, AllOf(HasSubstr("Deflate64"), Not(HasSubstr("damaged"))));
}

TEST_F(Download, HoldsEveryLanguageAndEncoding) {
    const nlohmann::json notebook{
        {"cells", {{{"cell_type", "code"}, {"source", "!ls\n" + sample("correct.py")}}}}};
    const std::string windows = replaced(sample("correct.py"), "\n", "\r\n") + "# José\r\n";
    workspace.write(
        "class.zip",
        zip_of(Files{{"a_1_11_Solution.C", sample("correct.cpp")},
                     {"b_2_12_solution.ts", sample("correct.ts")},
                     {"b_2_13_solution.js", sample("overflow.js")},
                     {"c_3_14_hw.zip", zip_of(Files{{"Cargo.toml", "[package]\n"},
                                                    {"src/lib.rs", sample("correct.rs")},
                                                    {"target/debug/build.rs", "fn main() {}"}})},
                     {"d_4_15_solution.py", encode_text_like(windows, "\xFF\xFE")},
                     {"e_5_16_HW3.ipynb", notebook.dump()},
                     {"e_5_17_hw3.py", "\"\"\"HW3.ipynb\"\"\"\n\n!ls\n" + sample("correct.py")}}));
    std::vector<std::string> rows;
    for (const auto& row : grade(workspace, {"class.zip"})) {
        rows.push_back(fmt::format("{} {}", row["language"].dump(), row["score"].dump()));
    }
    EXPECT_THAT(rows, ElementsAre("\"cpp\" 100", "\"typescript\" 100", "\"rust\" 100",
                                  "\"python\" 100", "\"python\" 100"));
}

TEST(Program, GetsLibarchiveFromTheSystem) {
    const Workspace workspace;
    EXPECT_THAT(capture(tool(workspace, {"ldd", program_path()})).output,
                HasSubstr("libarchive.so"));
}

}  // namespace
}  // namespace lookback::testing
