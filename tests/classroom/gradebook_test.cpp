#include "judge/classroom/gradebook/gradebook.hpp"

#include <gmock/gmock.h>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

using ::testing::IsSupersetOf;
using ::testing::Not;

Grade scored(const std::string& student, const std::string& id, std::optional<int> score,
             IdentifierKind kind = IdentifierKind::canvas) {
    return {{student, id},
            {.verdict = score ? Verdict::WA : Verdict::JE, .score = score},
            {{kind, id}}};
}

Gradebook::Upload filled(const std::string& sheet, const std::vector<Grade>& grades,
                         const GradebookOptions& options = {}) {
    return Gradebook(sheet, options).fill(grades);
}

std::string refusal_of(const std::string& sheet, const std::string& column = "Attention") {
    try {
        const Gradebook gradebook(sheet, {column});
        return "accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) {
        bytes += {letter, '\0'};
    }
    return bytes;
}

const char* const canvas_sheet =
    "Student,ID,Section,Attention (7),Attention quiz (8)\n"
    ",,,Manual Posting,\n"
    "    Points Possible,,,5.00,20.00\n"
    "\"Doe, Jane\",101,A,,1.50\n"
    "\"Roe, \"\"Ricky\"\"\",102,A,4,\n";

TEST(Gradebook, GivesCanvasTheSameUploadHoweverTheExportWasSaved) {
    const std::string sheet = canvas_sheet;
    const std::string upload =
        "Student,ID,Section,Attention (7)\n"
        "Points Possible,,,5.00\n"
        "\"Doe, Jane\",101,A,3.5\n"
        "\"Roe, \"\"Ricky\"\"\",102,A,4\n";
    const auto fill = [](const std::string& saved, const std::string& column = "Attention") {
        return filled(saved, {scored("doejane", "101", 70)}, {column}).bytes;
    };
    const auto with_semicolons = [](const std::string& text) { return replaced(text, ",", ";"); };
    EXPECT_EQ(fill(sheet), upload);
    EXPECT_EQ(fill(sheet, " attention (7)"), upload);
    EXPECT_EQ(fill("\uFEFF" + replaced(sheet, "\n", "\r\n")), replaced(upload, "\n", "\r\n"));
    EXPECT_EQ(fill(replaced(sheet, "\n", "\r")), upload);
    EXPECT_EQ(fill(replaced(sheet, "\n", "\n\n,,,,\n")), upload);
    EXPECT_EQ(fill("\"CS 101, \"\"spring\"\" term\"\n\n" + sheet), upload);
    EXPECT_EQ(fill(as_utf16(replaced(replaced(sheet, ",", "\t"), "\t ", ", "))), upload);
    EXPECT_EQ(fill(sheet + "Total,,,4,1.50\n"), upload);
    EXPECT_EQ(fill(ascii_lowercase(sheet)), ascii_lowercase(upload));
    EXPECT_EQ(fill(replaced(sheet, "101", "101.0")), replaced(upload, "101", "101.0"));
    EXPECT_EQ(fill(replaced(sheet, "Jane", "Ren\xE9")), replaced(upload, "Jane", "Ren\xE9"));
    EXPECT_EQ(fill(replaced(with_semicolons(sheet), ".", ",")),
              replaced(with_semicolons(upload), ".", ","));
    EXPECT_EQ(fill("sep=;\n" + with_semicolons(sheet)), with_semicolons(upload));
    EXPECT_THAT(fill(replaced(sheet, "5.00", "\"5,00\"")), HasSubstr("101,A,\"3,5\"\n"));
}

TEST(Gradebook, KeepsTheColumnsThatCanvasCountsOnAndNoBlankThatWouldEraseAGrade) {
    const std::string students = "Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,";
    EXPECT_EQ(filled(students + "Notes,Old (6),New (7),Current Score\n" +
                         "Points Possible,,,,,,,9,100,(read "
                         "only)\nJane,101,s1,jd,,A\nRick,102,s2,rr,,A,x,9,,90",
                     {scored("jane", "101", 70)}, {"New"})
                  .bytes,
              students + "New (7)\nPoints Possible,,,,,,100\nJane,101,s1,jd,,A,70\n");
}

TEST(Gradebook, KeepsTheColumnsThatMoodlesWorksheetNeeds) {
    const Grade jane = scored("Jane Doe", "101", 70, IdentifierKind::participant);
    EXPECT_EQ(filled("Identifier,Full name,Status,Grade,Maximum grade,Last modified "
                     "(grade),Feedback comments\n"
                     "Participant 101,Jane Doe,Submitted,,10.00,-,Old words\n",
                     {jane})
                  .bytes,
              "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n"
              "Participant 101,Jane Doe,7,10.00,2037-12-31 00:00\n");
    const std::string german =
        "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert\n"
        "Teilnehmer/in101;Jane Doe;Abgegeben;@;15,00;-\n";
    for (const char* column : {"bewertung", ""}) {
        EXPECT_EQ(filled(replaced(german, "@", ""), {jane}, {column}).bytes,
                  replaced(german, "@", "10.5"));
    }
}

const char* const moodle_gradebook =
    "First name,Surname,ID number,Department,Email address,Assignment: Lab (Real),"
    "Assignment: Lab (Percentage),Quiz: One (Real),Course total (Real)\n"
    "Ann,O'Lee,S1,,ann@u.example,-,-,3.00,3.00\n"
    "Wei,Zhang,S2,,wei2@u.example,-,-,-,-\n"
    "Wei,Zhang,S5,,wei5@u.example,-,-,-,-\n";

TEST(Gradebook, FillsMoodlesGradebookFromADownloadOnlyWhereTheNameIsOnePersons) {
    const auto upload = filled(moodle_gradebook,
                               {scored("Ann OLee", "7", 70, IdentifierKind::participant),
                                scored("Wei Zhang", "8", 100, IdentifierKind::participant)},
                               {"Lab", 10});
    EXPECT_EQ(upload.bytes,
              "First name,Surname,ID number,Email address,Assignment: Lab (Real)\n"
              "Ann,O'Lee,S1,ann@u.example,7\n");
    EXPECT_THAT(upload.notes,
                ElementsAre(HasSubstr("1 of 3"), HasSubstr("1 by name"), HasSubstr("unclear"),
                            "  Wei Zhang (S2)", "  Wei Zhang (S5)"));
    EXPECT_THAT(refusal_of(moodle_gradebook, "Assignment: Lab"), HasSubstr("give --points"));
}

TEST(Gradebook, FindsAStudentOfARosterByAnyIdentifier) {
    EXPECT_THAT(filled(moodle_gradebook,
                       {scored("Wei Zhang", "WEI5@u.example", 50, IdentifierKind::email),
                        scored("Zhang, Wei", "s2", 20, IdentifierKind::id)},
                       {"Lab", 10})
                    .bytes,
                HasSubstr("\nWei,Zhang,S2,wei2@u.example,2\nWei,Zhang,S5,wei5@u.example,5\n"));
}

TEST(Gradebook, DoesNotTakeATeachersOwnNumbersForCanvass) {
    const std::string sheet =
        "Student,ID,Section,Lab (7)\nPoints Possible,,,100\nAda,2,A,\nBob,1,A,\n";
    EXPECT_THAT(filled(sheet, {scored("Ada", "1", 90, IdentifierKind::id),
                               scored("Bob", "2", 30, IdentifierKind::id)})
                    .bytes,
                HasSubstr("Ada,2,A,90\nBob,1,A,30\n"));
}

TEST(Gradebook, KeepsBlackboardsUtf16AndQuotes) {
    const std::string sheet =
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Attention [Total Pts: 25 Score] |88\"\n"
        "\"Doe\"\t\"Jane\"\t\"JDoe\"\t\"@\"\n";
    EXPECT_EQ(filled(as_utf16(replaced(sheet, "@", "Needs Grading")),
                     {scored("", "jdoe", 70, IdentifierKind::username)})
                  .bytes,
              as_utf16(replaced(sheet, "@", "17.5")));
}

TEST(Gradebook, LeavesAloneWhatItCannotBeSureOf) {
    const std::string sheet =
        "Student,ID,Attention (7)\nPoints Possible,,10\nA,1,ex\nB,2,3\nC,3,4\nD,4,5\nE,5,N/A\n";
    const auto upload = filled(sheet,
                               {scored("A", "1", 100), scored("B", "2", {}), scored("C", "33", 100),
                                scored("D", "4", 100), scored("D", "4", 0), scored("E", "5", 100)},
                               {.replace_grades = true});
    EXPECT_EQ(upload.bytes, sheet);
    EXPECT_THAT(upload.notes,
                ElementsAre(HasSubstr("0 of 5"), HasSubstr("Not in the gradebook"), "  C (33)",
                            HasSubstr("unclear"), "  D (4)", HasSubstr("JE"), "  B (2)",
                            HasSubstr("excused"), "  A (1)", "  E (5)", HasSubstr("no submission"),
                            "  C (3)"));
}

TEST(Gradebook, KeepsAndListsTheGradesThatItHoldsUnlessToldToReplaceThem) {
    const std::string head = "Student,ID,Attention (7)\nPoints Possible,,10\n";
    const std::string sheet = head + "A,1,9\nB,2,6.00\nC,3,B+\nD,4,0\n";
    const std::vector grades{scored("A", "1", 60), scored("B", "2", 60), scored("C", "3", 60),
                             scored("D", "4", 60)};
    const auto upload = filled(sheet, grades);
    EXPECT_EQ(upload.bytes, head + "A,1,9\nB,2,6\nC,3,B+\nD,4,0\n");
    EXPECT_THAT(upload.notes,
                ElementsAre(HasSubstr("1 of 4"), HasSubstr("--replace-grades"), "  A (1): 9, not 6",
                            "  C (3): B+, not 6", "  D (4): 0, not 6"));
    const auto replacing = filled(sheet, grades, {.replace_grades = true});
    EXPECT_EQ(replacing.bytes, head + "A,1,6\nB,2,6\nC,3,6\nD,4,6\n");
    EXPECT_THAT(replacing.notes, Contains("  A (1): 9 to 6"));
}

TEST(Gradebook, AnAdjustmentReplacesTheJudgesScoreButNotOneEnteredByHand) {
    const std::string head = "Student,ID,Attention (7)\nPoints Possible,,10\n";
    std::vector grades{scored("A", "1", 60), scored("B", "2", 60), scored("C", "3", {})};
    for (Grade& grade : grades) {
        grade.adjustment = {85, "Appeal"};
    }
    EXPECT_EQ(filled(head + "A,1,6\nB,2,9\nC,3,\n", grades).bytes,
              head + "A,1,8.5\nB,2,9\nC,3,8.5\n");
}

TEST(Gradebook, DoesNotTakeAMoodleGroupsIdForAParticipants) {
    for (const char* heading : {"Group", "Gruppe"}) {
        const std::string sheet = replaced(
            "Identifier,Full name,@,Grade,Maximum Grade\n"
            "Participant 1,Jane Doe,Team_A,,10\nParticipant 2,Rick Roe,R&D,,10\n",
            "@", heading);
        const auto upload = filled(sheet, {scored("Team A", "2", 100, IdentifierKind::participant),
                                           scored("RampD", "1", 100, IdentifierKind::participant)});
        EXPECT_THAT(upload.bytes, Not(HasSubstr("10,10")));
        EXPECT_THAT(upload.notes, IsSupersetOf({"  Team A", "  RampD"}));
    }
}

TEST(Gradebook, FillsAWorksheetWithBlindMarking) {
    EXPECT_THAT(filled("Identifier,Group,Grade,Maximum Grade\nParticipant 1,Red,,10\n",
                       {scored("Participant", "1", 70, IdentifierKind::participant)})
                    .bytes,
                HasSubstr("Participant 1,7,10"));
}

TEST(Gradebook, RefusesTheWorksheetOfAnotherAssignment) {
    const Gradebook gradebook(
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Jane Doe,,10\n", {});
    const auto download_with = [](const char* id) {
        return ClassWork{{{{{"Jane Doe", id}}, DownloadName{CourseSystem::moodle, "Jane Doe", id}}},
                         {CourseSystem::moodle}};
    };
    EXPECT_NO_THROW(gradebook.check_against(download_with("1")));
    EXPECT_THROW(gradebook.check_against(download_with("31")), InputError);
}

TEST(Gradebook, RefusesAnotherSystemsIds) {
    const Gradebook gradebook(canvas_sheet, {"Attention"});
    EXPECT_NO_THROW(gradebook.check_against({.systems = {CourseSystem::canvas}}));
    EXPECT_THROW(gradebook.check_against({.systems = {CourseSystem::moodle}}), InputError);
    EXPECT_THROW(gradebook.check_against({}), InputError);
}

TEST(Gradebook, NamesTheCauseRatherThanGuess) {
    const std::string sheet = canvas_sheet;
    EXPECT_THAT(refusal_of(sheet, "Atten"), HasSubstr("it has \"Attention (7)\" and"));
    EXPECT_THAT(refusal_of(sheet, "ID"), HasSubstr("no grade column"));
    EXPECT_THAT(refusal_of(replaced(sheet, " quiz", "")), HasSubstr("could each be"));
    EXPECT_THAT(refusal_of(replaced(sheet, "5.00", "")), HasSubstr("give --points"));
    EXPECT_THAT(refusal_of(replaced(sheet, "5.00", "\"1,000\"")),
                HasSubstr("decimals or thousands"));
    EXPECT_THAT(refusal_of(replaced(sheet, "\"Doe, Jane\"", "Doe, Jane")),
                HasSubstr("line 4 has more cells"));
    EXPECT_THAT(refusal_of(replaced(sheet, "101", "1.01E+16")), HasSubstr("line 4"));
    EXPECT_THAT(refusal_of(sheet + "\"Poe,103,A,,\n"), HasSubstr("line 6 is never closed"));
    EXPECT_THAT(refusal_of(replaced(sheet, "Attention",
                                    "\xDC"
                                    "bung"),
                           "Übung"),
                HasSubstr("code page"));
    EXPECT_THAT(refusal_of("PK\3\4"), HasSubstr("workbook"));
    EXPECT_THAT(refusal_of("a,b\n1,2\n"), HasSubstr("no header"));
}

TEST(Gradebook, NeverTakesTheColumnOfIdsForGrades) {
    EXPECT_THAT(refusal_of("a,b,c,d\nPoints Pos&.25,12.50\n", ""),
                HasSubstr("no column that takes points"));
}

TEST(Gradebook, TakesThePointsThatItIsGiven) {
    EXPECT_THAT(
        filled("Student,ID,Attention (7)\nJane,101,\n", {scored("", "101", 70)}, {"", 3}).bytes,
        HasSubstr("101,2.1\n"));
}

}  // namespace
}  // namespace lookback
