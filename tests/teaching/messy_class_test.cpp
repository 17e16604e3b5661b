#include <fmt/core.h>

#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAreArray;
using ::testing::HasSubstr;

struct MessyClass {
    Files files;
    std::vector<std::string> rows;  // "student|id|file's name|verdict|score[|late]"
    std::string column;
    std::string gradebook;
    std::string upload;
    std::vector<std::string> named_in_notes;
};

std::vector<std::string> described_rows(const std::string& output) {
    const auto json = nlohmann::json::parse(output);
    std::vector<std::string> rows;
    for (const auto& row : json["submissions"]) {
        const std::string file = row["file"];
        rows.push_back(fmt::format("{}|{}|{}|{}|{}{}", row["student"].get<std::string>(),
                                   row["student_id"].get<std::string>(),
                                   file.substr(file.find_last_of("_/") + 1),
                                   row["verdict"].get<std::string>(), row["score"].dump(),
                                   row["late"] == true ? "|late" : ""));
    }
    return rows;
}

// Grades the class unpacked, and as zipped by another program, in a locale that knows only ASCII.
void expect_grades(const MessyClass& messy) {
    Workspace workspace;
    write_all(workspace, "download", messy.files);
    workspace.write("export.csv", messy.gradebook);
    const char* zip = "import shutil; shutil.make_archive('download', 'zip', 'download')";
    ASSERT_EQ(capture(tool(workspace, {"python3", "-X", "utf8", "-c", zip})).status, 0);
    workspace.set("LC_ALL", "C");
    for (const char* download : {"download.zip", "download"}) {
        SCOPED_TRACE(download);
        fs::remove(workspace.root() / "upload.csv");
        const Captured run =
            workspace.run({"grade", download, "--json", "--gradebook", "export.csv", "--column",
                           messy.column, "--csv", "upload.csv"});
        ASSERT_EQ(run.status, 0) << run.errors;
        EXPECT_THAT(described_rows(run.output), ElementsAreArray(messy.rows)) << run.output;
        EXPECT_EQ(workspace.read("upload.csv"), messy.upload);
        for (const std::string& student : messy.named_in_notes) {
            EXPECT_THAT(run.errors, HasSubstr(student));
        }
    }
}

std::string solution_with_helper() {
    return "from maths import exp\n" + replaced(sample("correct.py"), "math.exp", "exp");
}

std::string solution_as_notebook() {
    const nlohmann::json failed = {{"ename", "NameError"}};
    return nlohmann::json{
        {"cells",
         {{{"cell_type", "markdown"}, {"source", {"# My answer"}}},
          {{"cell_type", "code"}, {"source", {"!pip install numpy\n", "%matplotlib inline"}}},
          {{"cell_type", "code"}, {"source", {"undefined(\"é\")"}}, {"outputs", {failed}}},
          {{"cell_type", "code"}, {"source", {sample("correct.py")}}}}}}
        .dump();
}

TEST(MessyClass, FromCanvas) {
    const std::string inner =
        zip_of(Files{{"hw/solution.py", solution_with_helper()},
                     {"hw/maths.py", "from math import exp\n"},
                     {"hw/test_solution.py", "from solution import attentionWeights\n"},
                     {"__MACOSX/hw/._solution.py", "\5\26\7"}});
    expect_grades(
        {.files = {{"abbotann_101_9001_solution.py", sample("no_scaling.py")},
                   {"abbotann_101_9050_solution-1.py", sample("correct.py")},
                   {"abbotann_101_9002_report.pdf", "%PDF-1.7"},
                   {"de_la_cruzjosé_LATE_102_9003_solución.JS", sample("overflow.js")},
                   {"leesam_103_9004_hw.zip", inner},
                   {"leesam_104_9005_Solution-2.java",
                    replaced(sample("Correct.java"), "Correct", "Solution")},
                   {"moss_105_9006_a.py", sample("correct.py")},
                   {"moss_105_9007_b.py", sample("no_scaling.py")},
                   {"nash_106_9008_solution.py", ""},
                   {"ochs_107_9009_hw.zip", inner.substr(0, 100)},
                   {"pike_108_text.html", "<p>Sorry, I was ill.</p>"},
                   {"quin_109_9010_hw.ipynb", solution_as_notebook()},
                   {"ruiz_110_9011_solution.py.txt", sample("correct.py")},
                   {"sato_111_9012_solution.py~", sample("correct.py")},
                   {"__MACOSX/._abbotann_101_9001_solution.py", "\5\26\7"}},
         .rows = {"abbotann|101|solution-1.py|AC|100", "de_la_cruzjosé|102|solución.JS|WA|60|late",
                  "leesam|103|solution.py|AC|100", "leesam|104|Solution-2.java|AC|100",
                  "moss|105|a.py|JE|null", "nash|106|solution.py|NS|0", "ochs|107|hw.zip|JE|null",
                  "pike|108|text.html|NS|0", "quin|109|hw.ipynb|AC|100",
                  "ruiz|110|solution.py.txt|AC|100", "sato|111|solution.py~|NS|0"},
         .column = "Attention",
         .gradebook = "Student,ID,SIS Login ID,Section,Essay (40),Attention (41),Current Score\n"
                      "    Points Possible,,,,50.00,12.50,(read only)\n"
                      "\"Abbot, Ann\",101,007,A,48.00,,96.00\n"
                      "\"de la Cruz, José\",102,008,A,,,\n"
                      "\"Lee, Sam\",104,009,B,1.00,3.00,\n"
                      "\"Lee, Sam\",103,010,B,2.00,,\n"
                      "Moss,105,011,B,,9.00,\n"
                      "Nash,106,012,B,,,\n"
                      "Ochs,107,013,B,,,\n"
                      "Pike,108,014,B,,EX,\n"
                      "Quin,109,015,B,EX,,\n"
                      "Sato,111,016,B,,,\n"
                      "Tran,112,017,B,,,\n",
         .upload = "Student,ID,SIS Login ID,Section,Attention (41)\n"
                   "Points Possible,,,,12.50\n"
                   "\"Abbot, Ann\",101,007,A,12.5\n"
                   "\"de la Cruz, José\",102,008,A,7.5\n"
                   "\"Lee, Sam\",104,009,B,3.00\n"
                   "\"Lee, Sam\",103,010,B,12.5\n"
                   "Moss,105,011,B,9.00\n"
                   "Nash,106,012,B,0\n"
                   "Pike,108,014,B,EX\n"
                   "Quin,109,015,B,12.5\n"
                   "Sato,111,016,B,0\n",
         .named_in_notes = {"ruiz (110)", "Tran (112)", "Pike (108)", "Moss (105)",
                            "3.00, not 12.5"}});
}

TEST(MessyClass, FromMoodle) {
    const std::string with_header =
        "#include \"maths.h\"\n" + replaced(sample("correct.cpp"), "std::exp", "grow");
    expect_grades(
        {.files = {{"Ann Abbot_11_assignsubmission_file/solution.py", sample("no_scaling.py")},
                   {"Ann Abbot_11_assignsubmission_file/solution (1).py", sample("correct.py")},
                   {"Ann Abbot_11_assignsubmission_onlinetext/onlinetext.html", "<p>Done</p>"},
                   {"Sam Lee_12_assignsubmission_file_/attention.cpp", with_header},
                   {"Sam Lee_12_assignsubmission_file_/maths.h",
                    "#include <cmath>\ninline double grow(double x) { return std::exp(x); }\n"},
                   {"Sam Lee_13_assignsubmission_file_my_work.js", sample("overflow.js")},
                   {"Tia Tran_14_assignsubmission_file/solution.py", solution_with_helper()},
                   {"Tia Tran_14_assignsubmission_file/maths.py", "from math import exp\n"},
                   {"Uma Urs_15_assignsubmission_file/solution.py", solution_with_helper()},
                   {"Val Voss_16_assignsubmission_onlinetext/onlinetext.html",
                    sample("correct.py")},
                   {"山田 太郎_17_assignsubmission_file/課題.pdf", "%PDF-1.7"}},
         // Uma forgot her helper, and must not get Tia's. It could as well be a missing package.
         .rows = {"Ann Abbot|11|solution (1).py|AC|100", "Sam Lee|12|attention.cpp|AC|100",
                  "Sam Lee|13|work.js|WA|60", "Tia Tran|14|solution.py|AC|100",
                  "Uma Urs|15|solution.py|JE|null", "Val Voss|16|onlinetext.html|JE|null",
                  "山田 太郎|17|課題.pdf|NS|0"},
         .column = "Bewertung",
         .gradebook = "\uFEFFID;Vollständiger Name;Status;Bewertung;Bestwertung;Feedback\r\n"
                      "Teilnehmer/in11;Ann Abbot;Abgegeben;;7,50;\"Gut;\r\nweiter so\"\r\n"
                      "Teilnehmer/in13;Sam Lee;Abgegeben;;7,50;\r\n"
                      "Teilnehmer/in12;Sam Lee;Abgegeben;;7,50;\r\n"
                      ";;;;;\r\n"
                      "Teilnehmer/in14;Tia Tran;Abgegeben;;7,50;\r\n"
                      "Teilnehmer/in15;Uma Urs;Abgegeben;;7,50;\r\n"
                      "Teilnehmer/in16;Val Voss;Abgegeben;;7,50;\r\n"
                      "Teilnehmer/in17;山田 太郎;Abgegeben;;7,50;\r\n"
                      "Teilnehmer/in117;Wen Wu;Keine Abgabe;;7,50;\r\n",
         .upload = "\uFEFFID;Vollständiger Name;Status;Bewertung;Bestwertung;Feedback\r\n"
                   "Teilnehmer/in11;Ann Abbot;Abgegeben;7.5;7,50;\"Gut;\r\nweiter so\"\r\n"
                   "Teilnehmer/in13;Sam Lee;Abgegeben;4.5;7,50;\r\n"
                   "Teilnehmer/in12;Sam Lee;Abgegeben;7.5;7,50;\r\n"
                   "Teilnehmer/in14;Tia Tran;Abgegeben;7.5;7,50;\r\n"
                   "Teilnehmer/in17;山田 太郎;Abgegeben;0;7,50;\r\n",
         .named_in_notes = {"Val Voss (16)", "Wen Wu (117)"}});
}

TEST(MessyClass, FromBlackboard) {
    const auto stem = [](const char* username, int day) {
        return fmt::format("Lab_3_1_Attention weights_{}_attempt_2026-03-{:02}-10-00-00", username,
                           day);
    };
    expect_grades(
        {.files = {{stem("a_abbot", 9) + ".txt", "Name: Ann Abbot (a_abbot)\n"},
                   {stem("a_abbot", 9) + "_first.py", sample("no_scaling.py")},
                   {stem("a_abbot", 10) + ".txt", "Name: Ann Abbot (a_abbot)\n"},
                   {stem("a_abbot", 10) + "_second.c", sample("correct_program.c")},
                   {stem("a_abbot", 10) + "_notes.txt", "Name: Somebody Else (x)\n"},
                   {stem("jcruz", 1) + "_a.py", sample("correct.py")},
                   {stem("jcruz", 2) + ".txt", "Name: José Cruz (jcruz)\r\n"},
                   {stem("jcruz", 2) + "_b.PY", sample("overflow.py")},
                   {stem("s0042", 3) + ".txt", "Name: Sam Lee (s0042)\n"},
                   {stem("t.tran", 4) + "_hw.zip", zip_of(Files{{"a.js", sample("correct.js")}})}},
         .rows = {"Ann Abbot|a_abbot|second.c|AC|100", "José Cruz|jcruz|b.PY|RE|60",
                  "Sam Lee|s0042|2026-03-03-10-00-00.txt|NS|0", "t.tran|t.tran|a.js|AC|100"},
         .column = "attention weights",
         .gradebook =
             "Grades for CS 101\n"
             "\"Last Name\",\"First Name\",\"Username\",\"Total [Total Pts: up to 70 Score] |5\","
             "\"Attention weights [Total Pts: 20 Score] |6\"\n"
             "\"Abbot\",\"Ann\",\"a_abbot\",\"50.00\",\"Needs Grading\"\n"
             "\"Cruz\",\"Jos\xE9\",\"jcruz\",\"\",\"\"\n"
             "\"Lee\",\"Sam\",\"s0042\",\"\",\"\"\n"
             "\"Tran\",\"Tia\",\"t.tran\",\"\",\"\"\n"
             "\"Wu\",\"Wen\",\"wwu\",\"\",\"\"",
         .upload = "\"Last Name\",\"First Name\",\"Username\",\"Attention weights [Total Pts: 20 "
                   "Score] |6\"\n"
                   "\"Abbot\",\"Ann\",\"a_abbot\",\"20\"\n"
                   "\"Cruz\",\"Jos\xE9\",\"jcruz\",\"12\"\n"
                   "\"Lee\",\"Sam\",\"s0042\",\"0\"\n"
                   "\"Tran\",\"Tia\",\"t.tran\",\"20\"\n"
                   "\"Wu\",\"Wen\",\"wwu\",\"\"\n",
         .named_in_notes = {"Wen Wu (wwu)"}});
}

}  // namespace
}  // namespace lookback::testing
