#include "judge/classroom/gradebook.hpp"

#include <gmock/gmock.h>

#include "judge/classroom/roster.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Graded scored(const std::string& student, const std::string& id, int score) {
    return {{student, id}, {.verdict = Verdict::WA, .score = score}};
}

// In these sheets, @ marks the cell of student 101, who scores 70.
void expect_filled(const std::string& sheet, const std::string& cell,
                   const std::string& column = "Attention") {
    const Gradebook gradebook(replaced(sheet, "@", ""), column);
    EXPECT_EQ(gradebook.fill(std::array{scored("Jane Doe", "101", 70)}).bytes,
              replaced(sheet, "@", cell));
}

std::string refusal_of(const std::string& sheet, const std::string& column = "Attention") {
    try {
        const Gradebook gradebook(sheet, column);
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
    "\"Doe, Jane\",101,A,@,1.50\n"
    "\"Roe, \"\"Ricky\"\"\",102,A,4,\n";

TEST(Gradebook, ChangesOneCellHoweverTheFileWasSaved) {
    const std::string sheet = canvas_sheet;
    expect_filled(sheet, "3.5");
    expect_filled(sheet, "3.5", " attention (7)");
    expect_filled("\uFEFF" + replaced(sheet, "\n", "\r\n"), "3.5");
    expect_filled(replaced(sheet, "\n", "\r"), "3.5");
    expect_filled(replaced(sheet, "\n", "\n\n,,,,\n"), "3.5");
    expect_filled("\"CS 101, \"\"spring\"\" term\"\n\n" + sheet, "3.5");
    expect_filled(ascii_lowercase(sheet), "3.5");
    expect_filled(replaced(sheet, "101", "101.0"), "3.5");
    expect_filled(replaced(sheet, "Jane", "Ren\xE9"), "3.5");
    expect_filled(replaced(replaced(sheet, ",", ";"), ".", ","), "3,5");
    expect_filled("sep=;\n" + replaced(sheet, ",", ";"), "3.5");
    expect_filled(replaced(sheet, ",", "\t"), "3.5");
    expect_filled(replaced(sheet, "5.00", "\"5,00\""), "\"3,5\"");
}

TEST(Gradebook, FillsTheLastCellOfAFileAndAShortRow) {
    const std::string head = "Student,ID,Section,Attention (7)\nPoints Possible,,,100\n";
    expect_filled(head + "Jane,101,A,@", "70");
    EXPECT_EQ(Gradebook(head + "Jane,101\r\n", "").fill(std::array{scored("", "101", 70)}).bytes,
              head + "Jane,101,,70\r\n");
}

TEST(Gradebook, ReadsMoodleInAnyLanguage) {
    expect_filled(
        "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 101,Jane Doe,,@,10.00\n", "7",
        "Grade");
    const std::string german =
        "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert\n"
        "Teilnehmer/in101;Jane Doe;Abgegeben;@;15,00;-\n";
    expect_filled(german, "10,5", "bewertung");
    expect_filled(german, "10,5", "");
}

TEST(Gradebook, KeepsBlackboardsUtf16AndQuotes) {
    const std::string sheet =
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Attention [Total Pts: 25 Score] |88\"\n"
        "\"Doe\"\t\"Jane\"\t\"JDoe\"\t\"@\"\n";
    const Gradebook gradebook(as_utf16(replaced(sheet, "@", "Needs Grading")), "Attention");
    EXPECT_EQ(gradebook.fill(std::array{scored("", "jdoe", 70)}).bytes,
              as_utf16(replaced(sheet, "@", "17.5")));
}

TEST(Gradebook, LeavesAloneWhatItCannotBeSureOf) {
    const std::string sheet =
        "Student,ID,Attention (7)\nPoints Possible,,10\nA,1,ex\nB,2,3\nC,3,4\nD,4,5\nE,5,N/A\n";
    const std::array grades{scored("A", "1", 100),  Graded{{"B", "2"}, judge_error("")},
                            scored("C", "33", 100), scored("D", "4", 100),
                            scored("D2", "4", 0),   scored("E", "5", 100)};
    const auto filled = Gradebook(sheet, "Attention").fill(grades);
    EXPECT_EQ(filled.bytes, sheet);
    EXPECT_THAT(filled.notes,
                ElementsAre(HasSubstr("0 of 5"), HasSubstr("Not in the gradebook"), "  C (33)",
                            HasSubstr("no submission"), "  C (3)", HasSubstr("excused"), "  A (1)",
                            "  E (5)", HasSubstr("JE"), "  B (2)", HasSubstr("two"), "  D (4)"));
}

TEST(Gradebook, DoesNotTakeAMoodleGroupsIdForAParticipants) {
    const std::string sheet =
        "Identifier,Full name,Group,Grade,Maximum Grade\n"
        "Participant 1,Jane Doe,Red,,10\nParticipant 2,Rick Roe,Blue,,10\n";
    const auto filled = Gradebook(sheet, "").fill(std::array{scored("Blue", "1", 100)});
    EXPECT_EQ(filled.bytes, sheet);
    EXPECT_THAT(filled.notes, Contains("  Blue"));
}

TEST(Gradebook, RefusesAnotherSystemsIds) {
    const Gradebook gradebook(canvas_sheet, "Attention");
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
    const Gradebook gradebook("Student,ID,Attention (7)\nJane,101,\n", "Attention", 3);
    EXPECT_THAT(gradebook.fill(std::array{scored("", "101", 70)}).bytes, HasSubstr("101,2.1\n"));
}

TEST(Roster, ReadsExportsTablesAndLists) {
    using Roster = std::vector<RosterEntry>;
    EXPECT_EQ(read_roster(canvas_sheet), (Roster{{"Doe, Jane", "101"}, {"Roe, \"Ricky\"", "102"}}));
    EXPECT_EQ(read_roster("LastName,FirstName,ID\nDoe,Jane,1\n"), (Roster{{"Jane Doe", "1"}}));
    EXPECT_EQ(read_roster("Identifier,Full name\nParticipant 7,Jane Doe\n"),
              (Roster{{"Jane Doe", "7"}}));
    EXPECT_EQ(read_roster(as_utf16("Last Name\tFirst Name\tUsername\nDoe\tJane\tjd\n")),
              (Roster{{"Jane Doe", "jd"}}));
    EXPECT_EQ(read_roster("Name;ID\nJane;s1\nRick;\n"), (Roster{{"Jane", "s1"}, {"Rick"}}));
    EXPECT_EQ(read_roster("id\ns1\ns2\n"), (Roster{{"s1", "s1"}, {"s2", "s2"}}));
    EXPECT_EQ(read_roster("\uFEFF José \r\n\r\n\"Doe, Jane\"\r\nStudent, Test"),
              (Roster{{"José"}, {"Doe, Jane"}, {"Student, Test"}}));
}

TEST(Roster, RefusesWhatWouldMixStudentsUp) {
    for (const char* roster : {"\n", "name,id\nJane,1\nRick,1\n", "Jos\xE9\n", "\"Jane\nRick\n"}) {
        EXPECT_THROW(read_roster(roster), InputError) << roster;
    }
}

}  // namespace
}  // namespace lookback
