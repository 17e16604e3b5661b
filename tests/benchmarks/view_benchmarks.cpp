// The teacher's view of a large class at the end of a term.
#include <fmt/core.h>

#include <random>

#include "judge/store/records.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/mean_exercise.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::bench {
namespace {

constexpr std::size_t term_students = 3000;
constexpr std::size_t term_exercises = 10;
constexpr std::size_t term_submissions = 100'000;
constexpr std::size_t submissions_per_transaction = 1000;

// Canvas's export, which is the roster too.
std::string term_export() {
    std::string text = "Student,ID,Section,Week 1 (71)\nPoints Possible,,,10\n";
    for (std::size_t number = 1; number <= term_students; ++number) {
        text += fmt::format("Student {0},{0},A,\n", number);
    }
    return text;
}

// Grading them all would take hours, so four real submissions and their results are copied.
void fill_term(const testing::RunningServer& server, const std::string& url) {
    Database database(url);
    Submissions submissions(database, {});
    std::vector<std::pair<Work, Result>> samples;
    for (const char* code : {testing::right_mean, testing::right_mean, testing::mean_plus_one,
                             "def mean(x):\n    return total / len(x)\n"}) {
        const SubmissionId id = server.teacher().submit("python", code).json().at("id");
        server.teacher().result_of(id);
        samples.emplace_back(submissions.work(id), submissions.results({&id, 1}).at(id));
    }
    const std::vector<Person> students = People(database, "").students();
    std::mt19937 random(1);
    const auto add_one = [&](Transaction& transaction, const std::string& exercise) {
        const auto& [work, result] = samples[random() % samples.size()];
        const SubmissionId id = insert_submission(
            transaction, work, {exercise, students[random() % students.size()].id});
        transaction.post(
            "UPDATE submissions SET result = $1, "
            "tests = (SELECT tests FROM suites JOIN exercises ON suite = id WHERE name = $2) WHERE "
            "id = $3",
            {encode_result(result, std::to_string(id)), exercise, id});
        store_outcome(transaction, id, result);
    };
    for (std::size_t done = 0; done < term_submissions; done += submissions_per_transaction) {
        const std::string exercise =
            fmt::format("week-{}", 1 + done * term_exercises / term_submissions);
        database.write([&](Transaction& transaction) {
            for (std::size_t count = 0; count < submissions_per_transaction; ++count) {
                add_one(transaction, exercise);
            }
        });
    }
}

// A request that must succeed, to be timed.
std::function<void()> request_by(const testing::ApiClient& client, const std::string& target,
                                 const std::string& body = "") {
    return [=] {
        const testing::HttpReply reply =
            client.request(body.empty() ? "GET" : "POST", target, body);
        if (reply.status != 200) {
            throw JudgeFault(fmt::format("{} was refused: {}", target, reply.body));
        }
    };
}

void time_views_on(std::string_view name, const testing::Workspace& workspace,
                   const std::string& url) {
    const std::string exported = term_export();
    std::vector<std::string> arguments{
        "--roster", workspace.write("export.csv", exported), "--database", url, "--jobs", "1"};
    for (std::size_t week = 1; week <= term_exercises; ++week) {
        arguments.insert(
            arguments.end(),
            {"--exercise", testing::write_mean_exercise(workspace, fmt::format("week-{}", week))});
    }
    fill_term(testing::RunningServer(workspace, arguments), url);

    std::optional<testing::RunningServer> server;
    report_time(fmt::format("{}: restarting serve", name), seconds_of([&] {
                    request_by(server.emplace(workspace, arguments).teacher(), "/api/session")();
                }));
    const testing::ApiClient& teacher = server->teacher();
    const testing::ApiClient student = server->students().at(0);
    for (const auto& [view, target] : {std::pair{"all exercises", "/api/class/overview"},
                                       std::pair{"one exercise", "/api/class"}}) {
        const std::string version = teacher.get(target).json().at("version");
        const auto poll = request_by(teacher, fmt::format("{}?since={}", target, version));
        report_speedup(fmt::format("{}: a poll of {} with nothing new", name, view), "a full load",
                       race(5, poll, request_by(teacher, target)), 20);
    }
    const auto time = [&](std::string_view what, const std::function<void()>& request) {
        report_time(fmt::format("{}: {}", name, what), median_seconds(3, request));
    };
    time("a student's list of exercises", request_by(student, "/api/exercises"));
    for (const std::string file : {"grades.csv", "report.html", "code.zip", "links.csv"}) {
        time(file, request_by(teacher, "/api/class/" + file));
    }
    time("filling in the gradebook", request_by(teacher, "/api/class/gradebook", exported));
}

void time_views() {
    const testing::Workspace workspace;
    report_figure("the class", fmt::format("{} students, {} exercises, {} submissions",
                                           term_students, term_exercises, term_submissions));
    time_views_on("SQLite", workspace, "sqlite:" + (workspace.root() / "class.db").string());
    time_views_on("PostgreSQL", workspace, testing::Postgres().url());
}

const Benchmark web_views_benchmark("web-views", time_views);

}  // namespace
}  // namespace lookback::bench
