// Two weeks of a class, from the roster to the files that go back to the course system.
#include <fmt/core.h>

#include <optional>

#include "judge/support/text.hpp"
#include "tests/web/either_database.hpp"

namespace lookback::testing {
namespace {

enum Student { ada, bob, cy, di, ed, flo, class_size };

// Canvas's export, with these cells under Week 1.
std::string canvas_export(const std::array<const char*, class_size>& week_1) {
    constexpr std::array names{"Ada", "Bob", "Cy", "Di", "Ed", "Flo"};
    std::string text =
        "Student,ID,Section,Week 1 (71),Week 2 (72)\n"
        "    Points Possible,,,10,20\n";
    for (std::size_t row = 0; row < class_size; ++row) {
        text += fmt::format("{},{},A,{},\n", names[row], 101 + row, week_1[row]);
    }
    return text;
}

class Term : public EitherDatabase {
protected:
    void start(const std::vector<std::string>& exercises) {
        std::vector<std::string> arguments{"--roster", roster, "--database", url, "--seed", "1"};
        for (const std::string& exercise : exercises) {
            arguments.insert(arguments.end(), {"--exercise", exercise});
        }
        server.emplace(workspace, arguments);
        // The links are handed out once.
        if (links.empty()) {
            links = server->students();
        }
        // One worker lasts all term, and has neither the seed nor any exercise's folder.
        fs::remove_all(workspace.root() / "mean");
        if (postgres && !worker) {
            worker.emplace(elsewhere.command({"worker", "--database", url}));
        }
    }

    ApiClient teacher() const { return server->teacher().on(this_week); }
    ApiClient student(Student who) const { return {server->port(), links[who].token, this_week}; }

    json score_of(Student who, std::string_view code) const {
        return student(who).grade("python", code)["score"];
    }

    // All that has been submitted is on time, and all that follows is late.
    void reach_due_time() const {
        const std::int64_t due_at = time_now(teacher()) + 1;
        must_post(teacher(), "/api/class/rules", {{"due_at", due_at}});
        ASSERT_TRUE(eventually([&] { return time_now(teacher()) > due_at + 1; }));
    }

    std::string upload(const std::string& column, const std::string& exported) const {
        const HttpReply reply =
            teacher().request("POST", "/api/class/gradebook?column=" + column, exported);
        EXPECT_EQ(reply.headers.at("lookback-waiting"), "0");
        return reply.body;
    }

    void first_week() {
        this_week = "attention";
        start({"attention"});
        must_post(teacher(), "/api/class/rules", {{"late_penalty", 25}});
        EXPECT_EQ(score_of(ada, sample("correct.py")), 100);
        EXPECT_EQ(score_of(bob, sample("overflow.py")), 60);
        EXPECT_EQ(score_of(di, "def attentionWeights(query, keys:"), 0);
        must_post(student(ed), "/api/walkthrough", {{"confirm", true}});
        reach_due_time();
        must_post(teacher(), person_path(student(cy)) + "/extension",
                  {{"due_at", time_now(teacher()) + one_day}});
        EXPECT_EQ(score_of(ada, sample("overflow.py")), 60);
        for (const Student who : {bob, cy, ed}) {
            EXPECT_EQ(score_of(who, sample("correct.py")), 100);
        }

        EXPECT_EQ(class_column(teacher(), "late"), json({false, true, false, false, true, false}));
        EXPECT_EQ(class_column(teacher(), "after_walkthrough"),
                  json({false, false, false, false, true, false}));
        const std::string csv = teacher().get("/api/class/grades.csv").body;
        EXPECT_THAT(lines_of(csv).at(1 + ed),
                    ::testing::ContainsRegex("^Ed,105,.*,yes,AC,75,.*,100,yes,no,"));
        EXPECT_EQ(upload("Week+1", read_file(roster)),
                  "Student,ID,Section,Week 1 (71)\nPoints Possible,,,10\n"
                  "Ada,101,A,10\nBob,102,A,7.5\nCy,103,A,10\nDi,104,A,0\nEd,105,A,7.5\n");
    }

    void appeal() const {
        const json review = teacher().get("/api/class").json()["review"];
        EXPECT_EQ(column_of(review, "verdict"), json::array({"CE"}));
        must_post(teacher(), person_path(student(di)) + "/score",
                  {{"score", 80}, {"note", "Only a bracket was missing."}});
        EXPECT_EQ(student(di).get("/api/exercises").json()["exercises"][0]["adjustment"]["note"],
                  "Only a bracket was missing.");
    }

    // Its reference is wrong at first.
    void second_week() {
        this_week = "mean";
        start({"attention", write_mean_exercise(workspace, "mean", mean_plus_one)});
        must_post(teacher(), "/api/class/rules", {{"late_penalty", 10}});
        EXPECT_EQ(score_of(ada, right_mean), 0);
        EXPECT_EQ(score_of(bob, mean_plus_one), 100);
        EXPECT_EQ(score_of(di, right_mean), 0);
        must_post(teacher(), person_path(student(di)) + "/score", {{"score", 95}});
        reach_due_time();
        // Last week's extension was for last week.
        EXPECT_EQ(score_of(cy, right_mean), 0);
    }

    void correct_the_exercise() {
        start({"attention", write_mean_exercise(workspace, "mean")});
        const auto outdated = [&] {
            return column_of(teacher().get("/api/class/overview").json()["exercises"], "outdated");
        };
        EXPECT_EQ(outdated(), json({0, 4}));
        EXPECT_THAT(server->errors(), HasSubstr("mean have changed since 4 submissions"));
        EXPECT_EQ(must_post(teacher(), "/api/class/regrade", json::object())["queued"], 4);
        await_empty_queue(teacher());
        EXPECT_EQ(outdated(), json({0, 0}));
    }

    const std::string roster =
        workspace.write("export.csv", canvas_export({"", "", "", "", "", ""}));
    std::string this_week;
    std::vector<ApiClient> links;
    std::optional<RunningServer> server;
    Workspace elsewhere;
    std::optional<Background> worker;
};

INSTANTIATE_TEST_SUITE_P(Web, Term, both_databases, database_name);

TEST_P(Term, TwoWeeksEndInTheGradesThatWereWorkedOutBeforehand) {
    first_week();
    appeal();
    second_week();
    correct_the_exercise();

    // The first upload went in, and the teacher has since raised Ed's grade there by hand.
    const std::string exported = canvas_export({"10", "7.5", "10", "0", "9", ""});
    EXPECT_EQ(upload("Week+2", exported),
              "Student,ID,Section,Week 2 (72)\nPoints Possible,,,20\n"
              "Ada,101,A,20\nBob,102,A,0\nCy,103,A,18\nDi,104,A,19\n");
    this_week = "attention";
    EXPECT_EQ(upload("Week+1", exported),
              "Student,ID,Section,Week 1 (71)\nPoints Possible,,,10\n"
              "Ada,101,A,10\nBob,102,A,7.5\nCy,103,A,10\nDi,104,A,8\nEd,105,A,9\n");
}

}  // namespace
}  // namespace lookback::testing
