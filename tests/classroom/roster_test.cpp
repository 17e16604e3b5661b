#include "judge/classroom/rosters/roster.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/classroom/rosters/roster_matching.hpp"
#include "judge/support/errors.hpp"
#include "tests/classroom/enrolment.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

std::string roster_file(const std::string& name) {
    return read_file(source_path("tests/classroom/files/rosters/" + name));
}

// "NAME kind=value kind=value" for each student.
std::vector<std::string> students_in(std::string_view bytes) {
    std::vector<std::string> lines;
    for (const RosterEntry& entry : read_roster(bytes).students) {
        std::string& line = lines.emplace_back(entry.name);
        for (const auto& [kind, value] : entry.identifiers) {
            line += fmt::format(" {}={}", to_string(kind), value);
        }
    }
    return lines;
}

// Who each row of the last roster is, as a place in the order in which people first came.
std::vector<std::size_t> people_after(std::initializer_list<std::string> rosters,
                                      bool force = false) {
    Enrolments known;
    for (const std::string& roster : rosters) {
        known.take(roster, force);
    }
    return known.people_of_rows;
}

auto refuses(const auto& message) {
    return ThrowsMessage<InputError>(message);
}

TEST(Roster, KeepsEveryIdentifierOfAnExport) {
    EXPECT_THAT(
        students_in("Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\n,,,,,Manual Posting\n"
                    "  Points Possible,,,,,5\n\"Doe, Jane\",101,s1,jd@u.example,A,\n"),
        ElementsAre("Doe, Jane canvas=101 username=jd@u.example number=s1 email=jd@u.example"));
    EXPECT_THAT(students_in("LastName,FirstName,ID\nDoe,Jane,1\n"),
                ElementsAre("Jane Doe canvas=1"));
    EXPECT_THAT(
        students_in("Identifier,Full name,Email address\nParticipant 7,Jane Doe,j@u.example\n"),
        ElementsAre("Jane Doe participant=7 email=j@u.example"));
    EXPECT_THAT(
        students_in("ID;Name;E-Mail-Adresse;Status\nTeilnehmer/in7;Jane Doe;j@u.example;-\n"),
        ElementsAre(HasSubstr("7 email=j@u.example")));
    EXPECT_THAT(students_in("Last Name\tFirst Name\tUsername\tStudent ID\nDoe\tJane\tjd\t77\n"),
                ElementsAre("Jane Doe username=jd number=77"));
    EXPECT_THAT(students_in(roster_file("moodle_before.csv")),
                ElementsAre("Ann Lee number=S1 email=ann@u.example",
                            "Wei Zhang number=S5 email=wei5@u.example"));
}

TEST(Roster, ReadsATeachersOwnTablesAndLists) {
    EXPECT_THAT(students_in(roster_file("other_headings.csv")),
                ElementsAre("Ann Lee number=101", "Bob Ray number=102"));
    EXPECT_THAT(students_in("Name;ID\nJane;s1\nRick;\n"), ElementsAre("Jane id=s1", "Rick"));
    EXPECT_THAT(students_in("Vorname,Name,University_ID\nJane,Doe,\"=\"\"007\"\"\"\n"),
                ElementsAre("Jane Doe number=007"));
    EXPECT_THAT(students_in("id\ns1\ns2\n"), ElementsAre("s1 id=s1", "s2 id=s2"));
    EXPECT_THAT(students_in("\uFEFF José \r\n\r\n\"Doe, Jane\"\r\nStudent, Test"),
                ElementsAre("José", "Doe, Jane", "Student, Test"));
}

TEST(Roster, KeepsAndNamesARowWithoutAUsableId) {
    for (const std::string& bytes :
         {roster_file("blank_id.csv"),
          std::string("name,id\r\nAnn Lee,1\r\nBob Ray,1.23457E+11\r\n")}) {
        const Roster roster = read_roster(bytes);
        EXPECT_EQ(roster.students.size(), 2);
        EXPECT_THAT(roster.notes, ElementsAre(AllOf(HasSubstr("Line 3"), HasSubstr("Bob Ray"))));
    }
}

TEST(Roster, LeavesOutCanvassTestStudentInAnyLanguage) {
    const std::string head =
        "Student,ID,SIS User ID,SIS Login ID,Section\n\"Test, Student\",1,s1,st,A\n";
    for (const std::string& row : {std::string("\"Student, Test\",9,,,A"),
                                   "Testteilnehmer,9,," + std::string(40, 'e') + ",A"}) {
        const Roster roster = read_roster(head + row);
        EXPECT_EQ(roster.students.size(), 1);
        EXPECT_THAT(roster.notes, ElementsAre(HasSubstr("line 3")));
    }
}

TEST(Roster, RefusesWhatWouldMixStudentsUp) {
    const auto reading = [](const char* bytes) { return [bytes] { read_roster(bytes); }; };
    EXPECT_THAT(reading("\n"), refuses(HasSubstr("no students")));
    EXPECT_THAT(reading("name,id\nJane,01\n\nRick,1\n"),
                refuses(HasSubstr("line 4 repeats the id 1 of line 2")));
    EXPECT_THAT(reading("Jos\xE9\n"), refuses(HasSubstr("UTF-8")));
    EXPECT_THAT(reading("Ann\n\"Jane\nRick\n"), refuses(HasSubstr("line 2 is never closed")));
    for (const char* table : {"Imie,Nazwisko,Indeks\nJan,Nowak,1\n", "Jane Doe,101\nRick Roe,102\n",
                              "Who,Email\nJane,j@u.example\n"}) {
        EXPECT_THAT(reading(table), refuses(HasSubstr("put headings at the top")));
    }
}

TEST(RosterMatching, ANewNamesakeAndANewNameTakeNobodysWork) {
    Enrolments known;
    EXPECT_THAT(known.take(roster_file("moodle_before.csv")).notes, IsEmpty());
    EXPECT_THAT(known.take(roster_file("moodle_after.csv")).notes,
                ElementsAre(HasSubstr("Added"), "  Wei Zhang (S2)",
                            "Renamed:", "  Ann Lee is now Ann Lee-Park (S1)"));
    EXPECT_THAT(known.people_of_rows, ElementsAre(0, 2, 1));
    EXPECT_THAT(known.take(roster_file("moodle_after.csv")).notes, IsEmpty());
}

TEST(RosterMatching, SurvivesLostZerosAndOtherColumns) {
    EXPECT_THAT(people_after({roster_file("zeros_before.csv"), roster_file("zeros_after.csv")}),
                ElementsAre(0, 1, 2));
    EXPECT_THAT(people_after({"Ann Lee\nBob Ray\n", "name,id\n\"Ray, Bob\",2\nAnn Lee,1\n"}),
                ElementsAre(1, 0));
    EXPECT_THAT(people_after({"name,email\nAnn,a@u.example\nBob,b@u.example\n",
                              "name,id,email\nBob,2,B@u.example\nAnn,1,a@u.example\n", "Ann\nBob\n",
                              "name,id\nBob Ray,2\nAnn Lee,1\n"}),
                ElementsAre(1, 0));
}

TEST(RosterMatching, FindsATeachersOwnIdsUnderTheHeadingsOfAnExport) {
    EXPECT_THAT(people_after({"name,id\nWei Zhang,7\nWei Zhang,8\nAnn Lee,9\n",
                              "Student,ID,SIS User ID,Section\n\"Zhang, Wei\",501,8,A\n"
                              "\"Zhang, Wei\",502,6,A\n\"Lee, Ann\",503,9,A\n"}),
                ElementsAre(1, 3, 2));
}

TEST(RosterMatching, KnowsThatMoodleNumbersEachAssignmentsParticipantsAnew) {
    const std::string head = "Identifier,Full name\n";
    const std::string first = head + "Participant 1,Ann Lee\nParticipant 2,Wei Zhang\n";
    EXPECT_THAT(people_after({first, head + "Participant 8,Wei Zhang\nParticipant 9,Ann Lee\n"}),
                ElementsAre(1, 0));
    EXPECT_THAT(people_after({first, head + "Participant 1,Ann Lee\nParticipant 3,Wei Zhang\n"}),
                ElementsAre(0, 2));
}

TEST(RosterMatching, ListsWhoWasDroppedWithWorkAndWhoIsBack) {
    Enrolments known;
    const std::string all = "name,id\nAda,1\nBob,2\nCy,3\n";
    known.take(all);
    known.students[1].has_work = true;
    const RosterMatch match = known.take("name,id\nAda,1\n");
    EXPECT_THAT(match.dropped, ElementsAre(1, 2));
    EXPECT_THAT(match.notes, ElementsAre(HasSubstr("Dropped"),
                                         "  Bob (2), who has work; it is kept", "  Cy (3)"));
    EXPECT_THAT(known.take(all).notes,
                ElementsAre(HasSubstr("Added"), "  Bob (2), who is back", "  Cy (3), who is back"));
}

TEST(RosterMatching, RefusesAnotherClassUnlessForced) {
    const std::string first = "name,id\nAda,1\nBob,2\nCy,3\n";
    for (const char* second : {"name,id\nZed,1\nYan,2\n", "name,id\nZed,7\nYan,8\n", "Zed\nYan\n",
                               "name,id\nZed,1\nYan,2\nCy,3\n"}) {
        EXPECT_THAT(
            [&] {
                people_after({first, second});
            },
            refuses(AllOf(HasSubstr("another class"), HasSubstr("--database"),
                          HasSubstr("--force-roster"))));
    }
    EXPECT_THAT(people_after({first, "name,id\nZed,1\nYan,2\n"}, true), ElementsAre(0, 1));
}

TEST(RosterMatching, ANameThatMayBeSomebodyElsesMustBeConfirmed) {
    const auto with = [](const std::string& row, bool force = false) {
        const std::string others = "name,id,email\nAda,1,a@u.example\nBob,2,b@u.example\n";
        return people_after({others + "Di Wang,4,di@u.example\n", others + row}, force);
    };
    for (const char* row :
         {"Ed Stone,4,", "Ed Wang,4,", "\"Wang, Ed\",4,", "Ed Wang,4,ed@u.example",
          "Di Stone,4,stone@u.example", "Ed Stone,4,ed@u.example"}) {
        EXPECT_THAT([&] { with(row); },
                    refuses(AllOf(HasSubstr("Di Wang"), HasSubstr("confirm a change of name"),
                                  HasSubstr("--force-roster"))))
            << row;
        EXPECT_THAT(with(row, true), ElementsAre(0, 1, 2)) << row;
    }
    for (const char* row :
         {"Di Stone,4,", "Diana Wang,4,", "\"Wang-Stone, Di\",4,", "Mei Di Wang,4,",
          "Di Wang,4,new@u.example", "Ed Stone,4,di@u.example"}) {
        EXPECT_THAT(with(row), ElementsAre(0, 1, 2)) << row;
    }
}

TEST(RosterMatching, RefusesAndNamesTheRowsRatherThanGuess) {
    const auto taking = [](const char* first, const char* second, bool force = false) {
        return [=] { people_after({first, second}, force); };
    };
    EXPECT_THAT(taking("Ann\nWei\n", "name,id\nAnn,1\nWei,2\nWei,3\n"),
                refuses(HasSubstr("Wei (2) on line 3 and Wei (3) on line 4: the class has Wei")));
    EXPECT_THAT(taking("Ann\nWei\nWei\n", "Ann\nWei\n"), refuses(HasSubstr("Wei on line 2")));
    // The ids are line numbers, and Cy's line has gone.
    EXPECT_THAT(taking("name,id\nAda,1\nBob,2\nCy,3\nDi,4\n", "name,id\nAda,1\nBob,2\nDi,3\n"),
                refuses(HasSubstr("Di (3) on line 4: the class has Cy (3)")));
    EXPECT_THAT(taking("name,id,username\nAda,1,a\nBob,2,b\n", "name,id,username\nAda,1,b\n", true),
                refuses(HasSubstr("the class has Ada (a) and Bob (b)")));
    EXPECT_THAT(people_after({"Wei\nWei\n", "Wei\nAnn\nWei\nWei\n"}), ElementsAre(0, 2, 1, 3));
    EXPECT_THAT(people_after({"Wei\nWei\n", "name,id\nWei,5\nWei,6\n"}, true), ElementsAre(0, 1));
}

}  // namespace
}  // namespace lookback::testing
