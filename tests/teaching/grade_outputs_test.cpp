#include <set>

#include "tests/teaching/exporting.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class GradeOutputs : public ::testing::Test {
protected:
    GradeOutputs() {
        write_all(
            workspace, "class",
            {{"ada_1_5_a.py", sample("correct.py")}, {"bob_2_6_b.js", sample("overflow.js")}});
        workspace.write("export.csv", "Student,ID,Lab (1)\nPoints Possible,,10\nAda,1,\nBob,2,\n");
    }

    // What a person at a terminal would see.
    std::string on_terminal() const {
        const char* script = "import pty, sys; pty.spawn(sys.argv[1:])";
        return capture(tool(workspace, {"python3", "-c", script, program_path(), "grade", "class"}))
            .output;
    }

    Workspace workspace;
};

TEST_F(GradeOutputs, StrictAloneMakesAFailureAFinding) {
    EXPECT_EQ(workspace.run({"grade", "class"}).status, 0);
    EXPECT_EQ(workspace.run({"grade", "class", "--strict"}).status, 1);
    EXPECT_EQ(workspace.run({"grade", "class/ada_1_5_a.py", "--strict"}).status, 0);
    EXPECT_EQ(workspace.run({"grade", "missing.py"}).status, 2);
}

TEST_F(GradeOutputs, ColourAndProgressAreForTerminalsOnly) {
    workspace.set("TERM", "xterm");
    workspace.set("NO_COLOR", "");
    const Captured piped = workspace.run({"grade", "class"});
    EXPECT_THAT(piped.output, AllOf(HasSubstr("1 of 2 accepted"), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(piped.errors, "");
    EXPECT_THAT(on_terminal(), AllOf(HasSubstr("Grading ["), HasSubstr("\x1b[32mAC")));
    workspace.set("NO_COLOR", "1");
    EXPECT_THAT(on_terminal(), AllOf(HasSubstr("1 of 2 accepted"), Not(HasSubstr("\x1b"))));
}

TEST_F(GradeOutputs, NothingOverwritesAnInput) {
    fs::create_symlink("export.csv", workspace.root() / "alias.csv");
    const std::string exported = workspace.read("export.csv");
    const std::vector<std::vector<std::string>> mistakes{
        {"--gradebook", "export.csv", "--csv", "./export.csv"},
        {"--gradebook", "export.csv", "--csv", "alias.csv"},
        {"--gradebook", "export.csv", "--csv", "upload.csv", "--html", "export.csv"},
        {"--gradebook", "export.csv"},
        {"--csv", "class/ada_1_5_a.py"},
        {"--csv", "both", "--html", "both"},
        {"--csv", "missing/upload.csv"},
        {"--feedback", "class/feedback"},
        {"--feedback", "."}};
    for (auto arguments : mistakes) {
        arguments.insert(arguments.begin(), {"grade", "class"});
        EXPECT_EQ(workspace.run(arguments).status, 2) << ::testing::PrintToString(arguments);
    }
    EXPECT_EQ(workspace.read("export.csv"), exported);
    EXPECT_EQ(workspace.read("class/ada_1_5_a.py"), sample("correct.py"));
}

TEST_F(GradeOutputs, OutputsBesideTheSubmissionsAreReplacedAndNeverGraded) {
    const fs::path table = workspace.write("class/grades.csv", "old");
    fs::permissions(table, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_hard_link(table, workspace.root() / "earlier.csv");
    for (int run = 0; run < 2; ++run) {
        EXPECT_THAT(
            workspace.run({"grade", "class", "--csv", table, "--html", "class/report.html"}).output,
            HasSubstr("1 of 2 accepted"));
    }
    EXPECT_THAT(read_file(table),
                HasSubstr("\r\nada,1,ada_1_5_a.py,python,no,AC,100,AC,AC,AC,AC,AC,,"));
    EXPECT_EQ(workspace.read("earlier.csv"), "old");
    EXPECT_EQ(fs::status(table).permissions() & fs::perms::others_read, fs::perms::none);
}

TEST_F(GradeOutputs, EachStudentGetsFeedbackOnTheirOwnWorkOnly) {
    write_all(workspace, "plain",
              {{"Ann.py", sample("correct.py") + "# first-secret\n"},
               {"ann.js", sample("overflow.js") + "// second-secret\n"},
               {"-a:b..py", sample("correct.py")}});
    const Captured run = workspace.run({"grade", "plain", "--feedback", "back", "--seed", "hush"});
    ASSERT_EQ(run.status, 0) << run.errors;
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(workspace.root() / "back")) {
        names.insert(entry.path().filename());
    }
    EXPECT_THAT(names, ElementsAre("Ann.html", "ann_2.html", "student-a_b.html"));
    EXPECT_THAT(
        workspace.read("back/ann_2.html"),
        AllOf(HasSubstr("60 / 100"), HasSubstr("Likely mistake: overflow"),
              HasSubstr("second-secret"), Not(HasSubstr("first-secret")), Not(HasSubstr("hush"))));
}

TEST_F(GradeOutputs, ExamplesAloneShowPeopleNoScore) {
    const Captured run = workspace.run({"grade", "class", "--examples", "--csv", "grades.csv",
                                        "--html", "report.html", "--feedback", "back"});
    EXPECT_THAT(run.output, AllOf(HasSubstr("1 of 2 accepted.\n"), HasSubstr("verdict  examples")));
    EXPECT_THAT(workspace.read("grades.csv"), HasSubstr(",python,no,AC,,AC,,,,,"));
    EXPECT_THAT(workspace.read("report.html"), Not(HasSubstr("Mean of")));
    EXPECT_THAT(workspace.read("back/ada_1.html"),
                AllOf(HasSubstr("Accepted"), Not(HasSubstr("<dt>Score"))));
}

TEST_F(GradeOutputs, NotesReachTheTeacherAndTheStudent) {
    workspace.write("class/ada_1_5_a.py", sample("correct.py") + "undefined_demo()\n");
    const auto notes = grade(workspace, {"class"}).at(0).at("notes");
    ASSERT_EQ(notes.size(), 1U);
    const auto has_note = HasSubstr(notes[0].get<std::string>().substr(0, 20));
    EXPECT_THAT(workspace
                    .run({"grade", "class", "--csv", "grades.csv", "--html", "report.html",
                          "--feedback", "back"})
                    .output,
                has_note);
    EXPECT_THAT(
        workspace.run({"grade", "class/ada_1_5_a.py", "--gradescope", "results.json"}).output,
        has_note);
    for (const char* file : {"grades.csv", "report.html", "back/ada_1.html", "results.json"}) {
        EXPECT_THAT(workspace.read(file), has_note) << file;
    }
}

TEST_F(GradeOutputs, AJudgeErrorGivesEachReaderTheirOwnAdvice) {
    workspace.write("class/ada_1_6_b.py", sample("no_scaling.py"));
    EXPECT_THAT(workspace.run({"grade", "class", "--feedback", "back"}).output,
                HasSubstr("--adjustments"));
    EXPECT_THAT(workspace.read("back/ada_1.html"),
                AllOf(HasSubstr("a.py and b.py could each be"), HasSubstr("your teacher decides"),
                      Not(HasSubstr("--adjustments"))));
}

TEST_F(GradeOutputs, AFailurePastTheTenthIsSummedUpByItsError) {
    for (char student = 'a'; student <= 'k'; ++student) {
        workspace.write(
            std::string("crashes/") + student + ".py",
            std::string("def attention_weights(query, keys):\n    return ") + student + "\n");
    }
    const std::string shown = workspace.run({"grade", "crashes"}).output;
    EXPECT_THAT(shown, HasSubstr("in full)\n  RE  NameError: name 'k' is not defined\n      k\n"));
}

TEST_F(GradeOutputs, AMatrixExerciseHasItsOwnReport) {
    write_scaling_exercise(workspace);
    workspace.write("ada.py", "def scale_rows(rows, k): return list(rows)\n");
    ASSERT_EQ(
        workspace.run({"grade", "--exercise", "scaling", "ada.py", "--html", "a.html"}).status, 0);
    EXPECT_THAT(
        workspace.read("a.html"),
        AllOf(HasSubstr("&lt;b&gt;bold"), HasSubstr("Likely mistake: unscaled"),
              HasSubstr("scale_rows([["), HasSubstr("<th>Actual</th><th>[0]</th><th>[1]</th>"),
              HasSubstr("class=\"wrong\"")));
}

}  // namespace
}  // namespace lookback::testing
