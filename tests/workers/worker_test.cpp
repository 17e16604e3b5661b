#include "judge/store/queue.hpp"
#include "judge/store/schema.hpp"
#include "judge/store/suites.hpp"
#include "judge/support/crypto.hpp"
#include "tests/support/background.hpp"
#include "tests/support/mean_exercise.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/running_server.hpp"
#include "tests/workers/kept_marks.hpp"
#include "tests/workers/known_class.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

// The teacher and the workers have state folders of their own, and so different secret seeds.
class Workers : public ::testing::Test {
protected:
    Workers() { prepare_class_tables(database); }

    Command grade(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"grade", "class", "--json", "--database", postgres.url()});
        return teachers.command(options);
    }

    Command worker(int jobs = 2) const {
        return workers.command({"worker", "--database", postgres.url(), "--jobs",
                                std::to_string(jobs), "--lease", "2"});
    }

    bool await_job(const std::string& condition) {
        return eventually(
            [&] { return !database.read("SELECT 1 FROM jobs WHERE " + condition).empty(); });
    }

    static bool await_words(const Background& process, std::string_view words) {
        return eventually([&] { return process.errors().find(words) != std::string::npos; });
    }

    static Captured outcome_of(Background& process) {
        return {process.wait(), process.output(), process.errors()};
    }

    static std::string slow(std::size_t number) {
        return "import time\ntime.sleep(0.7)\n" + known_answer(number).source;
    }

    Postgres postgres;
    Database database{postgres.url()};
    Workspace teachers;
    Workspace workers;
};

TEST_F(Workers, GradeThroughTheQueueGivesWhatGradeGives) {
    write_known_class(teachers, 11);
    const Background first(worker());
    const Background second(worker());
    const Captured queued = capture(grade());
    const Captured local = teachers.run({"grade", "class", "--json"});
    EXPECT_EQ(to_text(Json::parse(queued.output).at("suite")),
              to_text(Json::parse(local.output).at("suite")));
    Json queued_rows = expect_known_class(queued, 11);
    Json local_rows = expect_known_class(local, 11);
    for (std::size_t row = 0; row < 11; ++row) {
        for (const char* field : {"student", "score", "groups", "diagnosis", "counterexample"}) {
            EXPECT_EQ(to_text(queued_rows[row].at(field)), to_text(local_rows[row].at(field)));
        }
    }
    EXPECT_TRUE(database.read("SELECT 1 FROM submissions").empty());

    EXPECT_EQ(mark_kept_results(Database(postgres.url())), 11);
    write_known_class(teachers, 13);
    EXPECT_EQ(count_marked(expect_known_class(capture(grade()), 13)), 11);
    EXPECT_EQ(count_marked(expect_known_class(capture(grade({"--regrade"})), 13)), 0);
}

TEST_F(Workers, AFolderExerciseComesThroughTheDatabase) {
    const std::string folder = write_mean_exercise(teachers, "mean");
    teachers.write("mean/wrong/plus-one.py", mean_plus_one);
    teachers.write("class/right.py", right_mean);
    teachers.write("class/wrong.js",
                   "const mean = (x) => x.reduce((a, b) => a + b) / x.length + 1;");
    Background grading(grade({"--exercise", folder}));
    ASSERT_TRUE(await_job("TRUE"));
    fs::remove_all(teachers.root() / folder);

    workers.set("XDG_CACHE_HOME", (workers.root() / "cache").string());
    const Background running(worker());

    const Json rows = Json::parse(outcome_of(grading).output).at("submissions");
    EXPECT_EQ(to_text(rows.at(0).at("score")), "100");
    EXPECT_EQ(to_text(rows.at(1).at("diagnosis")), "\"plus-one\"");
    EXPECT_EQ(rows.at(1).at("counterexample").at("x").size(), 1U);
}

TEST_F(Workers, TheServerOffersTheLanguagesOfItsWorkers) {
    const Command with_python = worker();
    teachers.set("PATH", teachers.root().string());
    const RunningServer server(teachers, {"--database", postgres.url()});
    const auto offers_python = [&] {
        return server.teacher().get("/api/exercise").json()["starter_code"].contains("python");
    };
    EXPECT_TRUE(offers_python());

    workers.set("PATH", workers.root().string());
    const Background bare(worker());
    EXPECT_TRUE(eventually(std::not_fn(offers_python)));
    const Background able(with_python);
    EXPECT_TRUE(eventually(offers_python));
}

TEST_F(Workers, TheLimitsComeWithTheWork) {
    teachers.write("class/hog.py", known_answer(0).source + R"(
solve = attention_weights
def attention_weights(query, keys):
    ballast = b'x' * (200 << 20)
    return solve(query, keys)
)");
    const Background running(worker());
    EXPECT_THAT(capture(grade({"--examples", "--memory-limit", "64"})).output,
                HasSubstr("\"MLE\""));
    EXPECT_EQ(capture(grade({"--examples", "--strict"})).status, 0);
    EXPECT_EQ(workers.run({"worker", "--database", postgres.url(), "--time-limit", "9"}).status, 2);
}

TEST_F(Workers, GradeSaysWhatItWaitsForAndOutlastsACrashOfTheDatabase) {
    write_known_class(teachers, 3);
    Background grading(grade());
    ASSERT_TRUE(await_words(grading, "waiting for a worker to take 3 python"));
    postgres.crash();
    ASSERT_TRUE(await_words(grading, "cannot reach the database"));
    postgres.start();
    const Background late(worker());
    expect_known_class(outcome_of(grading), 3);
}

TEST_F(Workers, AWorkerLeavesLanguagesThatItLacks) {
    write_known_class(teachers, 1);
    const Command with_python = worker();
    workers.set("PATH", workers.root().string());
    const Background bare(worker());
    ASSERT_TRUE(await_words(bare, "ready to grade executable;"));
    Background grading(grade());
    ASSERT_TRUE(await_words(grading, "waiting for a worker to take 1 python"));
    EXPECT_TRUE(await_job("attempt = 0"));
    const Background able(with_python);
    expect_known_class(outcome_of(grading), 1);
}

TEST_F(Workers, AFrozenWorkersJobGoesToAnother) {
    teachers.write("class/s001.py", slow(1));
    Background frozen(worker());
    Background grading(grade());
    ASSERT_TRUE(await_job("worker IS NOT NULL"));
    ::kill(frozen.pid(), SIGSTOP);
    const Background other(worker());
    expect_known_class(outcome_of(grading), 1);
    ::kill(frozen.pid(), SIGCONT);
    EXPECT_EQ(frozen.end(SIGTERM), 0);
}

TEST_F(Workers, OnSigtermAWorkerFinishesWhatItHolds) {
    teachers.write("class/s001.py", slow(1));
    Background running(worker());
    Background grading(grade());
    ASSERT_TRUE(await_job("worker IS NOT NULL"));
    EXPECT_EQ(running.end(SIGTERM), 0);
    ASSERT_TRUE(database.read("SELECT 1 FROM jobs").empty());
    expect_known_class(outcome_of(grading), 1);
}

TEST_F(Workers, SigtermToEveryProcessOfAWorkerChangesNoGrade) {
    teachers.write("class/s000.py", known_answer(0).source + R"(
import os, time
solve = attention_weights
def attention_weights(query, keys):
    if not os.path.exists('called'):
        open('called', 'w').close()
        time.sleep(1)
    return solve(query, keys)
)");
    const fs::path scratch = workers.root() / "scratch";
    fs::create_directory(scratch);
    workers.set("TMPDIR", scratch.string());
    Background running(worker());
    Background grading(grade());
    ASSERT_TRUE(eventually([&] {
        return std::any_of(fs::directory_iterator(scratch), {},
                           [](const auto& folder) { return fs::exists(folder.path() / "called"); });
    }));
    const std::vector<pid_t> processes = running.descendants();
    ::kill(running.pid(), SIGTERM);
    for (const pid_t process : processes) {
        ::kill(process, SIGTERM);
    }
    EXPECT_EQ(running.wait(), 0);
    const Background next(worker());
    expect_known_class(outcome_of(grading), 1);
}

TEST_F(Workers, AJobThatKeepsKillingWorkersIsJudgeErrorAndItsNeighbourIsNot) {
    teachers.write("class/killer.py", "import time\ntime.sleep(60)\n" + known_answer(1).source);
    teachers.write("class/s011.py", slow(11));
    Background grading(grade());
    for (int losses = 0; losses < losses_to_give_up; ++losses) {
        const Background doomed(worker());
        // At first the two share a worker, and both lose it.
        ASSERT_TRUE(await_job(
            fmt::format("submission = 1 AND worker IS NOT NULL AND losses = {} AND "
                        "(losses >= {} OR NOT EXISTS (SELECT 1 FROM jobs WHERE worker IS NULL))",
                        losses, losses_to_run_alone)));
    }
    const Background survivor(worker());
    grading.wait();
    const Json rows = Json::parse(grading.output()).at("submissions");
    EXPECT_EQ(to_text(rows.at(0).at("verdict")), "\"JE\"");
    EXPECT_TRUE(rows.at(0).at("score").is_null());
    expect_known_result(rows.at(1), 11);
}

TEST_F(Workers, AWorkerThatBuildsOtherTestsRefusesTheWork) {
    write_known_class(teachers, 1);
    Background grading(grade());
    ASSERT_TRUE(await_job("TRUE"));
    const SqlRow real = database.read("SELECT seed, settings FROM suites").at(0);
    const std::string other = digest({"another release's", real.text(0), real.text(1)});
    database.write([&](Transaction& transaction) {
        transaction.run(
            "INSERT INTO suites (id, fingerprint, seed, settings) "
            "SELECT $1, $2, seed, settings FROM suites",
            {other, "another release's"});
        transaction.run("UPDATE jobs SET suite = $1", {other});
    });

    const Background running(worker());
    ASSERT_TRUE(await_words(running, "refuses the suite"));
    expect_known_class(capture(grade()), 1);
    EXPECT_TRUE(await_job("worker IS NULL AND attempt = 1 AND losses = 0"));

    database.write([&](Transaction& transaction) {
        transaction.run(
            "INSERT INTO exercises (name, suite, served_at) VALUES ('attention', $1, 0)", {other});
    });
    const Captured refused = capture(worker());
    EXPECT_EQ(refused.status, 3);
    EXPECT_THAT(refused.errors, HasSubstr("same release"));
}

TEST(GradeWithAFile, NeedsNoWorker) {
    const Workspace workspace;
    write_known_class(workspace, 3);
    expect_known_class(workspace.run({"grade", "class", "--json", "--database", "sqlite:q.db"}), 3);
}

}  // namespace
}  // namespace lookback::testing
