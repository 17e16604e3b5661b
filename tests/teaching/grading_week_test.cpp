// What follows a class's first grading: late work, appeals, and handing grades and feedback back.
#include <fmt/core.h>

#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class GradingWeek : public ::testing::Test {
protected:
    Captured run_grade(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "grade");
        Captured run = workspace.run(std::move(arguments));
        EXPECT_EQ(run.status, 0) << run.errors;
        return run;
    }

    std::vector<std::string> scores(std::vector<std::string> arguments) const {
        arguments.emplace_back("--json");
        return summary_of(run_grade(std::move(arguments)));
    }

    void download(const std::string& name, const Files& files) const {
        workspace.write(name, zip_of(files));
    }

    // Canvas's export, with these grades out of 20 for Ada, Bob and Cy.
    void export_grades(const std::string& ada, const std::string& bob,
                       const std::string& cy) const {
        workspace.write("export.csv",
                        fmt::format("Student,ID,SIS Login ID,Section,Essay (8),Lab (9)\n"
                                    "Points Possible,,,,50,20\n\"King, Ada\",1,ak,A,41,{}\n"
                                    "\"Ray, Bob\",2,br,A,42,{}\n\"Fox, Cy\",3,cf,A,43,{}\n",
                                    ada, bob, cy));
    }

    Captured fill(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"class.zip", "--gradebook", "export.csv", "--column",
                                           "Lab", "--csv", "upload.csv"});
        return run_grade(std::move(arguments));
    }

    std::string members_of(const std::string& zip) const {
        const char* list = "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist())";
        return capture(tool(workspace, {"python3", "-c", list, zip})).output;
    }

    const std::string gives_100 = sample("correct.py");
    const std::string gives_60 = sample("overflow.py");
    const std::string gives_0 = sample("no_scaling.py");
    const std::string upload_head =
        "Student,ID,SIS Login ID,Section,Lab (9)\nPoints Possible,,,,20\n";
    Workspace workspace;
};

TEST_F(GradingWeek, TheBestAttemptAfterThePenaltyCountsAcrossDownloads) {
    download("monday.zip", {{"ada_1_11_a.py", gives_100}, {"bob_2_12_a.py", gives_60}});
    download("friday.zip", {{"ada_LATE_1_21_a-1.py", gives_60},
                            {"bob_LATE_2_22_a-1.py", gives_100},
                            {"cy_LATE_3_23_a.py", gives_60}});
    const auto expected = ElementsAre("ada AC 100", "bob AC 87.5", "cy RE 52.5");
    EXPECT_THAT(scores({"monday.zip", "friday.zip", "--late-penalty", "12.5"}), expected);
    EXPECT_THAT(scores({"friday.zip", "monday.zip", "--late-penalty", "12.5%"}), expected);
    EXPECT_THAT(scores({"monday.zip", "friday.zip", "--late-penalty", "50"}),
                ElementsAre("ada AC 100", "bob RE 60", "cy RE 30"));
    EXPECT_THAT(scores({"monday.zip", "friday.zip"}),
                ElementsAre("ada AC 100", "bob AC 100", "cy RE 60"));

    run_grade({"friday.zip", "--late-penalty", "10", "--csv", "grades.csv", "--feedback", "back"});
    EXPECT_THAT(workspace.read("grades.csv"), HasSubstr(",python,yes,AC,90,"));
    EXPECT_THAT(workspace.read("back/bob_2.html"), HasSubstr("10% off the 100"));
    for (const char* bad : {"101", "-1", "nan", "ten"}) {
        EXPECT_EQ(workspace.run({"grade", "friday.zip", "--late-penalty", bad}).status, 2) << bad;
    }
}

TEST_F(GradingWeek, WhatIsNewInALaterDownloadIsLate) {
    const auto of = [](const char* owner) {
        return fmt::format("{}_assignsubmission_file/a.py", owner);
    };
    download("due.zip", {{of("Ada_1"), gives_100}, {of("Bob_2"), gives_60}});
    download("later.zip",
             {{of("Ada_1"), gives_100}, {of("Bob_2"), gives_100}, {of("Cy_3"), gives_100}});
    EXPECT_THAT(scores({"due.zip", "--late", "later.zip", "--late-penalty", "20"}),
                ElementsAre("Ada AC 100", "Bob AC 80", "Cy AC 80"));
    EXPECT_THAT(run_grade({"later.zip", "--late-penalty", "20"}).errors,
                HasSubstr("Nobody got the late penalty"));
}

TEST_F(GradingWeek, ARerunKeepsAGradeThatTheTeacherEntered) {
    download("class.zip", {{"ada_1_11_a.py", gives_100}, {"bob_2_12_a.py", gives_60}});
    export_grades("", "17", "");
    EXPECT_THAT(fill({}).errors,
                HasSubstr("(--replace-grades overwrites it):\n  Ray, Bob (2): 17, not 12\n"));
    EXPECT_EQ(workspace.read("upload.csv"),
              upload_head + "\"King, Ada\",1,ak,A,20\n\"Ray, Bob\",2,br,A,17\n");
    EXPECT_THAT(fill({"--replace-grades"}).errors, HasSubstr("Ray, Bob (2): 17 to 12\n"));
    EXPECT_THAT(workspace.read("upload.csv"), HasSubstr("2,br,A,12\n"));
}

TEST_F(GradingWeek, AnAppealReachesEveryOutputAndSurvivesARegrade) {
    download("class.zip", {{"ada_1_11_a.py", gives_100}, {"bob_LATE_2_12_a.py", gives_0}});
    export_grades("20", "0", "");
    workspace.write(
        "appeals.csv",
        "id,score,note\n2,75,\"The slides <i>omit</i> it, sorry\"\ncf,50,On paper\n9,1,\n");
    const Captured run = fill({"--adjustments", "appeals.csv", "--late-penalty", "50", "--regrade",
                               "--html", "report.html", "--feedback", "back"});
    EXPECT_EQ(workspace.read("upload.csv"), upload_head +
                                                "\"King, Ada\",1,ak,A,20\n\"Ray, Bob\",2,br,A,15\n"
                                                "\"Fox, Cy\",3,cf,A,10\n");
    EXPECT_THAT(run.output, HasSubstr("75  adjusted"));
    EXPECT_THAT(run.errors, HasSubstr("9, on line 4"));
    const auto has_note = HasSubstr("The slides &lt;i&gt;omit&lt;/i&gt; it, sorry");
    EXPECT_THAT(workspace.read("report.html"), has_note);
    EXPECT_THAT(workspace.read("back/Ray_Bob_2.html"), AllOf(HasSubstr("75 / 100"), has_note));
    EXPECT_THAT(workspace.read("back/King_Ada_1.html"), Not(has_note));

    const auto bob = grade(workspace, {"class.zip", "--adjustments", "appeals.csv"}).at(1);
    EXPECT_EQ(bob["score"], 75);
    EXPECT_EQ(bob["judge_score"], 0);
}

TEST_F(GradingWeek, BadAdjustmentsWriteNothing) {
    download("class.zip", {{"ada_1_11_a.py", gives_100}});
    for (const char* rows : {"1,100,\n1,90,\n", "1,100,\n2,17/20,\n"}) {
        workspace.write("appeals.csv", std::string("id,score,note\n") + rows);
        const Captured run = workspace.run(
            {"grade", "class.zip", "--adjustments", "appeals.csv", "--csv", "grades.csv"});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.errors, HasSubstr("appeals.csv: line 3"));
        EXPECT_FALSE(fs::exists(workspace.root() / "grades.csv"));
    }
}

TEST_F(GradingWeek, WhatNeedsAPersonComesFirstWithOneLineForEachCause) {
    Files files{{"right.py", gives_100}, {"wrong.py", gives_0}, {"broken.zip", "cut short"}};
    for (std::size_t lines = 1; lines <= 5; ++lines) {
        files.push_back({fmt::format("s{}.py", lines),
                         std::string(lines, '\n') + "def attention_weights(q, k): return np.e\n"});
    }
    download("class.zip", files);
    const std::string output = run_grade({"class.zip", "--html", "report.html"}).output;
    EXPECT_THAT(output, AllOf(StartsWith("Needs a person\n  1 × JE  Cannot read broken.zip"),
                              HasSubstr("\n  5 × RE  NameError: name 'np' is not defined\n"
                                        "      s1, s2, s3, s4 and s5\n  To settle"),
                              HasSubstr("6 need a person")));
    const std::string report = workspace.read("report.html");
    EXPECT_LT(report.find("<b>5</b> × Runtime error"), report.find("Students who submitted"));

    workspace.write("appeals.csv", "id,score,note\nbroken,0,\ns1,50,\n");
    EXPECT_THAT(run_grade({"class.zip", "--adjustments", "appeals.csv"}).output,
                StartsWith("Needs a person\n  4 × RE"));
}

TEST_F(GradingWeek, MoodlesGradebookExportIsFilledToo) {
    download("class.zip", {{"Ada King_71_assignsubmission_file/a.py", gives_60}});
    workspace.write("export.csv",
                    "\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\","
                    "\"Assignment: Lab (Real)\",\"Course total (Real)\","
                    "\"Last downloaded from this course\"\n"
                    "Ada,King,S1,,ada@u.example,-,-,1800000000\n"
                    "Bob,Ray,S2,,bob@u.example,-,-,1800000000\n");
    EXPECT_THAT(fill({"--points", "5"}).errors, HasSubstr("Matched 1 by name"));
    EXPECT_EQ(workspace.read("upload.csv"),
              "\"First name\",\"Last name\",\"ID number\",\"Email address\","
              "\"Assignment: Lab (Real)\",\"Last downloaded from this course\"\n"
              "Ada,King,S1,ada@u.example,3,1800000000\n");
}

// Canvas takes the first two numbers between underscores for the user and the attachment.
TEST_F(GradingWeek, TheFeedbackZipForCanvasNamesEachStudentsNewestGradedFile) {
    download("monday.zip", {{"ada_101_5001_a.py", gives_60}});
    download("friday.zip", {{"ada_LATE_101_5002_a-1.py", gives_0},
                            {"ada_LATE_101_5003_report.pdf", "%PDF"},
                            {"cy_103_text.html", "<p>Ill</p>"},
                            {"team_2_104_5004_a.py", gives_100}});
    EXPECT_THAT(run_grade({"monday.zip", "friday.zip", "--feedback-zip", "back.zip"}).errors,
                HasSubstr("no uploaded file to attach it to:\n  cy (103)"));
    EXPECT_EQ(members_of("back.zip"), "ada_101_5002_feedback.txt team-2_104_5004_feedback.txt\n");
    EXPECT_THAT(shell(workspace, "python3 -m zipfile -e back.zip back; cat back/ada*").output,
                AllOf(HasSubstr("Score: 60 / 100"), HasSubstr("Likely mistake (overflow)")));
}

// Moodle takes the second part between underscores for the participant.
TEST_F(GradingWeek, TheFeedbackZipForMoodleHasAFolderForEachParticipant) {
    download("class.zip", {{"Ada_King_71_assignsubmission_file/a.py", gives_60},
                           {"Bob Ray_72_assignsubmission_file_a.py", gives_100}});
    run_grade({"class.zip", "--feedback-zip", "back.zip"});
    EXPECT_EQ(members_of("back.zip"),
              "Ada King_71_assignsubmission_file_/feedback.html "
              "Bob Ray_72_assignsubmission_file_/feedback.html\n");

    download("plain.zip", {{"ada.py", gives_100}});
    const Captured refused = workspace.run({"grade", "plain.zip", "--feedback-zip", "back.zip"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("--feedback FOLDER"));
}

TEST_F(GradingWeek, FeedbackIsNamedAfterTheFoldersAndNoStalePageStays) {
    write_all(workspace, "class",
              {{"ada/solution.py", gives_100},
               {"bob/solution.py", gives_100},
               {"cy/solution.py", gives_100}});
    run_grade({"class/ada/solution.py", "class/bob/solution.py", "class/cy/solution.py",
               "--feedback", "back"});
    workspace.write("back/mine.html", "<title>Feedback for everybody</title>");
    EXPECT_EQ(shell(workspace, "ls back").output, "ada.html\nbob.html\ncy.html\nmine.html\n");
    EXPECT_THAT(
        run_grade({"class/ada/solution.py", "class/cy/solution.py", "--feedback", "back"}).errors,
        HasSubstr("Removed 1 page"));
    EXPECT_EQ(shell(workspace, "ls back").output, "ada.html\ncy.html\nmine.html\n");
}

}  // namespace
}  // namespace lookback::testing
