// A class is served, its students submit, and it is served again with another roster.
#include "tests/support/running_server.hpp"
#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class NewRoster : public ::testing::Test {
protected:
    // Each student submits code that names their row.
    void start_class(const std::string& roster) {
        RunningServer server(workspace, {"--roster", roster});
        for (const ApiClient& student : server.students()) {
            const auto reply = student.submit("python", "row " + std::to_string(tokens.size()));
            const std::int64_t id = reply.json().at("id");
            student.result_of(id);
            tokens.push_back(student.token);
            submissions.push_back(id);
        }
        server.end(SIGTERM);
    }

    // For each row, the row of the first roster whose link and work it has, or -1 for neither.
    std::vector<int> restart(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "--roster");
        RunningServer server(workspace, arguments);
        std::vector<int> rows;
        for (const ApiClient& student : server.students()) {
            rows.push_back(-1);
            for (std::size_t row = 0; row < tokens.size(); ++row) {
                const bool has_link = student.token == tokens[row];
                const auto work =
                    student.get("/api/submissions/" + std::to_string(submissions[row]));
                EXPECT_EQ(work.status == 200, has_link) << "the work of row " << row;
                rows.back() = has_link ? static_cast<int>(row) : rows.back();
            }
        }
        links = server.teacher().get("/api/class/links.csv").body;
        server.end(SIGTERM);
        notes = server.errors();
        return rows;
    }

    std::string refusal_of(const std::string& roster) const {
        const Captured run = workspace.run({"serve", "--port", "0", "--roster", roster});
        EXPECT_EQ(run.status, 2);
        return run.errors;
    }

    Workspace workspace;
    std::vector<std::string> tokens;
    std::vector<std::int64_t> submissions;
    std::string notes;
    std::string links;
};

TEST_F(NewRoster, FromMoodleKeepsARenamedStudentApartFromANewNamesake) {
    start_class(course_file("rosters/moodle_before.csv"));
    EXPECT_THAT(restart({course_file("rosters/moodle_after.csv")}), ElementsAre(0, -1, 1));
    EXPECT_THAT(notes, AllOf(HasSubstr("Added to the class:\n  Wei Zhang (S2)"),
                             HasSubstr("Ann Lee is now Ann Lee-Park")));
    EXPECT_THAT(links, HasSubstr("wei5@u.example"));
}

TEST_F(NewRoster, WithoutLeadingZerosHasTheSamePeople) {
    start_class(course_file("rosters/zeros_before.csv"));
    EXPECT_THAT(restart({course_file("rosters/zeros_after.csv")}), ElementsAre(0, 1, -1));
}

TEST_F(NewRoster, MayGainIdsUnderOtherHeadingsAndLoseOne) {
    start_class(workspace.write("names.txt", "Bob Ray\nAnn Lee\n"));
    EXPECT_THAT(restart({course_file("rosters/other_headings.csv")}), ElementsAre(1, 0));
    EXPECT_THAT(links, HasSubstr("Ann Lee,101,"));
    EXPECT_THAT(restart({course_file("rosters/blank_id.csv")}), ElementsAre(1, 0));
    EXPECT_THAT(notes, AllOf(HasSubstr("Line 3"), HasSubstr("Bob Ray")));
}

TEST_F(NewRoster, NamesWhoIsDroppedWithWorkAndLeavesOutCanvassTestStudent) {
    const std::string head = "Student,ID,SIS User ID,Section\n\"King, Ada\",1,s1,A\n";
    const std::string all = workspace.write("all.csv", head + "\"Ray, Bob\",2,s2,A\n");
    start_class(all);
    EXPECT_THAT(restart({workspace.write("fewer.csv", head + "\"Student, Test\",9,,A\n")}),
                ElementsAre(0));
    EXPECT_THAT(notes, AllOf(HasSubstr("Ray, Bob (2), who has work"), HasSubstr("test student")));
    EXPECT_THAT(restart({all}), ElementsAre(0, 1));
}

TEST_F(NewRoster, OfAnotherClassOrOfUnclearNamesakesIsRefused) {
    const std::string first = workspace.write("first.csv", "name,id\nAda,1\nBob,2\nCy,3\n");
    const std::string second = workspace.write("second.csv", "name,id\nZed,1\nYan,2\n");
    start_class(first);
    EXPECT_THAT(refusal_of(second), AllOf(HasSubstr("another class"), HasSubstr("--database")));
    EXPECT_THAT(refusal_of(workspace.write("names.txt", "Ada\nBob\nCy\nCy\n")),
                HasSubstr("Cy on line 3 and Cy on line 4"));
    EXPECT_THAT(restart({first}), ElementsAre(0, 1, 2));
    EXPECT_THAT(restart({second, "--force-roster"}), ElementsAre(0, 1));
}

}  // namespace
}  // namespace lookback::testing
