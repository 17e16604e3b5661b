#include <unistd.h>

#include <list>

#include "tests/support/background.hpp"
#include "tests/support/patience.hpp"
#include "tests/workers/kept_marks.hpp"
#include "tests/workers/known_class.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

class Resume : public ::testing::Test {
protected:
    Command grade(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"grade", "class", "--json"});
        return workspace.command(options);
    }

    std::ptrdiff_t mark() const { return mark_kept_results(Database(file, FileKind::disposable)); }

    // Grades the class, checks every row, and gives how many had a marked result.
    std::ptrdiff_t reused(std::size_t size, const std::vector<std::string>& options = {}) const {
        return count_marked(expect_known_class(capture(grade(options)), size));
    }

    Workspace workspace;
    fs::path file = workspace.root() / "state/lookback/results.db";
};

TEST_F(Resume, OnlyLateAndChangedSubmissionsAreGraded) {
    write_known_class(workspace, 4);
    reused(4);
    EXPECT_EQ(mark(), 4);
    write_known_class(workspace, 6);
    workspace.write("class/s001.py", known_answer(1).source + "# changed\n");
    EXPECT_EQ(reused(6), 3);
}

TEST_F(Resume, WhateverDecidesAResultIsPartOfItsKey) {
    write_known_class(workspace, 2);
    reused(2);
    mark();
    EXPECT_EQ(reused(2, {"--seed", "another"}), 0);
    EXPECT_EQ(reused(2, {"--time-limit", "3"}), 0);
    EXPECT_EQ(reused(2, {"--memory-limit", "400"}), 0);
    EXPECT_EQ(reused(2, {"--jobs", "1"}), 2);
    EXPECT_EQ(reused(2, {"--regrade"}), 0);
    EXPECT_EQ(reused(2), 0);
}

TEST_F(Resume, AfterAKillTheSameCommandFinishesTheRest) {
    write_known_class(workspace, 12);
    // It holds the run up, so that the kill comes before the end.
    workspace.write("class/s011.py", "import time\ntime.sleep(0.5)\n" + known_answer(11).source);
    Background first(grade({"--jobs", "1"}));
    ASSERT_TRUE(eventually([&] {
        try {
            return fs::exists(file) &&
                   Database(file, FileKind::disposable).read("SELECT 1 FROM results").size() >= 5;
        } catch (const JudgeFault&) {
            return false;  // it has no tables yet
        }
    }));
    first.end(SIGKILL);
    const std::ptrdiff_t kept = mark();
    EXPECT_GE(kept, 5);
    EXPECT_EQ(reused(12), kept);
}

TEST_F(Resume, AKillAtAnyMomentLeavesTheStateUsable) {
    write_known_class(workspace, 5);
    for (int microseconds = 2000; microseconds < 100'000; microseconds += microseconds / 3) {
        fs::remove_all(workspace.root() / "state");
        Background killed(grade());
        std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
        killed.end(SIGKILL);
        const Captured rest = capture(grade());
        expect_known_class(rest, 5);
        EXPECT_THAT(rest.errors, ::testing::Not(HasSubstr("results.db")));
    }
}

TEST_F(Resume, SeveralRunsCanShareAStateFolder) {
    write_known_class(workspace, 8);
    std::list<Background> runs;
    while (runs.size() < 4) {
        runs.emplace_back(grade());
    }
    for (Background& run : runs) {
        expect_known_class({run.wait(), run.output(), run.errors()}, 8);
        EXPECT_THAT(run.errors(), ::testing::Not(HasSubstr("results.db")));
    }
    EXPECT_EQ(mark(), 8);
}

TEST_F(Resume, DamagedResultsAreGradedAgain) {
    write_known_class(workspace, 3);
    const fs::path class_data = workspace.write("state/lookback/class.db", "the class's data");
    reused(3);
    const std::string whole = read_file(file);
    for (const std::string& damaged :
         {std::string("rubbish, and no database"), whole.substr(0, whole.size() / 2),
          whole.substr(0, 4096) + std::string(whole.size() - 4096, '\x55'),
          whole.substr(0, whole.size() - 8192) + std::string(8192, '\x55'),
          std::string(whole).replace(whole.find("\"RE\""), 4, "\"AC\"")}) {
        write_file(file, damaged);
        reused(3);
        reused(3);
        EXPECT_EQ(mark(), 3);
    }
    EXPECT_EQ(read_file(class_data), "the class's data");
}

TEST_F(Resume, AReadOnlyStateFolderCostsOnlyTheKeeping) {
    write_known_class(workspace, 2);
    reused(2);
    write_known_class(workspace, 4);
    fs::permissions(file, fs::perms::owner_read);
    fs::permissions(file.parent_path(), fs::perms::owner_read | fs::perms::owner_exec);
    Command command = grade();
    if (::geteuid() == 0) {
        command.arguments.insert(command.arguments.begin(),
                                 {find_programs("setpriv").at(0), "--bounding-set=-dac_override"});
    }
    const Captured run = capture(command);
    fs::permissions(file.parent_path(), fs::perms::owner_all);
    expect_known_class(run, 4);
    EXPECT_THAT(run.errors, HasSubstr("will not be kept"));
}

}  // namespace
}  // namespace lookback::testing
