#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>

#include "judge/support/crypto.hpp"
#include "tests/sandbox/holder.hpp"

namespace lookback::testing {
namespace {

class Cleanup : public AsEachUser {
protected:
    // Starts the judge on a submission that tries to stay, and waits until that is running.
    void start_lingering() {
        workspace.write("lingers.c", replaced(prying_source("lingers.c"), "@MARK@", mark));
        judge.emplace(grading({"lingers.c", "--time-limit", "100"}));
        ASSERT_TRUE(eventually([&] { return lingerer() != 0; })) << judge->errors();
    }

    pid_t lingerer() const {
        for (const fs::path& process : fs::directory_iterator("/proc")) {
            std::string name;
            std::getline(std::ifstream(process / "cmdline"), name, '\0');
            if (name == mark) {
                return std::stoi(process.filename());
            }
        }
        return 0;
    }

    pid_t supervisor() const {
        std::string skipped;
        pid_t parent = 0;
        std::ifstream(fmt::format("/proc/{}/stat", lingerer())) >> skipped >> skipped >> skipped >>
            parent;
        return parent;
    }

    // Sooner than the submission would end by itself.
    bool lingerer_ends() const {
        return eventually([&] { return lingerer() == 0; }, std::chrono::seconds(60));
    }

    const std::string mark = "lingers-" + random_token();
    std::optional<Background> judge;
};

TEST_P(Cleanup, AfterAVerdict) {
    const std::string source = replaced(prying_source("lingers.c"), "@MARK@", mark);
    workspace.write("lingers.c", source);
    const auto rows = graded_rows(capture(grading({"lingers.c", "--time-limit", "0.5"})));
    EXPECT_EQ(unmet_expectations(source, rows.at(0)), "");
    EXPECT_EQ(lingerer(), 0);
    EXPECT_TRUE(fs::is_empty(scratch_root()));
}

TEST_P(Cleanup, AfterCtrlCOrAKill) {
    for (const int signal : {SIGINT, SIGKILL}) {
        ASSERT_NO_FATAL_FAILURE(start_lingering());
        EXPECT_FALSE(fs::is_empty(scratch_root()));
        EXPECT_EQ(judge->end(signal), 128 + signal);
        EXPECT_TRUE(lingerer_ends());
        EXPECT_TRUE(eventually([&] { return fs::is_empty(scratch_root()); }));
    }
}

TEST_P(Cleanup, AKilledSupervisorTakesTheSubmissionAlongAndIsNoZero) {
    ASSERT_NO_FATAL_FAILURE(start_lingering());
    const pid_t parent = supervisor();
    ASSERT_EQ(read_file(fmt::format("/proc/{}/comm", parent)), "lookback-watch\n");
    ::kill(parent, SIGKILL);
    EXPECT_TRUE(lingerer_ends());
    const auto row = graded_rows({judge->wait(), judge->output(), judge->errors()}).at(0);
    EXPECT_EQ(row["verdict"], "JE");
    EXPECT_TRUE(row["score"].is_null());
    EXPECT_TRUE(fs::is_empty(scratch_root()));
}

TEST_P(Cleanup, ASubmissionKilledFromOutsideIsNoZero) {
    ASSERT_NO_FATAL_FAILURE(start_lingering());
    const pid_t submission = lingerer();
    ASSERT_GT(submission, 0);
    ::kill(submission, SIGKILL);
    EXPECT_EQ(graded_rows({judge->wait(), judge->output(), judge->errors()}).at(0)["verdict"],
              "JE");
}

FOR_EACH_OF(Cleanup, users());

class PythonCleanup : public WithHolder {
protected:
    static bool all_end(const std::vector<pid_t>& processes) {
        const auto has_ended = [](pid_t process) { return command_line_of(process).empty(); };
        return eventually([&] { return std::ranges::all_of(processes, has_ended); });
    }

    // The holder's, and those of no other sandbox.
    std::vector<pid_t> supervisors() const {
        const std::string scratch = fs::read_symlink(fmt::format("/proc/{}/cwd", holder));
        std::vector<pid_t> found = judge->descendants();
        std::erase_if(found, [&](pid_t one) { return !contains(command_line_of(one), scratch); });
        return found;
    }
};

TEST_P(PythonCleanup, NothingOutlivesAKilledJudge) {
    ASSERT_NO_FATAL_FAILURE(start_holder());
    const std::vector<pid_t> processes = judge->descendants();
    judge->end(SIGKILL);
    EXPECT_TRUE(all_end(processes));
    EXPECT_TRUE(fs::is_empty(scratch_root()));
}

TEST_P(PythonCleanup, AKilledSupervisorTakesTheSubmissionAlongAndIsNoZero) {
    ASSERT_NO_FATAL_FAILURE(start_holder());
    const std::vector<pid_t> watching = supervisors();
    ASSERT_FALSE(watching.empty());
    ::kill(watching.back(), SIGKILL);
    EXPECT_TRUE(all_end({holder}));
    EXPECT_EQ(holders_row()["verdict"], "JE");
    EXPECT_TRUE(fs::is_empty(scratch_root()));
}

TEST_P(PythonCleanup, ASignalFromOutsideIsAJudgeErrorThatIsNotKept) {
    for (const int signal : {SIGHUP, SIGINT, SIGABRT, SIGKILL, SIGUSR1, SIGALRM, SIGTERM}) {
        ASSERT_NO_FATAL_FAILURE(start_holder());
        ::kill(holder, signal);
        const auto row = holders_row();
        EXPECT_EQ(row["verdict"], "JE") << signal;
        EXPECT_THAT(row["message"].get<std::string>(), ::testing::HasSubstr("from outside"));
    }
    release();
    EXPECT_EQ(graded_rows(capture(grading_holder())).at(0)["score"], 100);
}

FOR_EACH_OF(PythonCleanup, users_warm_and_cold());

}  // namespace
}  // namespace lookback::testing
