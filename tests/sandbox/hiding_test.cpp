// Code whose output is shown cannot watch code that holds a hidden case.
#include <gmock/gmock.h>

#include "tests/sandbox/holder.hpp"
#include "tests/sandbox/refusals.hpp"

namespace lookback::testing {
namespace {

// A judge opens /proc itself only to queue for a turn.
bool waits_for_a_turn(pid_t judge) {
    std::error_code gone;
    for (fs::directory_iterator entry(fmt::format("/proc/{}/fd", judge), gone);
         entry != fs::directory_iterator(); entry.increment(gone)) {
        if (fs::read_symlink(*entry, gone) == "/proc") {
            return true;
        }
    }
    return false;
}

class Hiding : public WithHolder {
protected:
    struct Watching {
        std::string message;
        bool had_to_wait = false;
    };

    // Starts the watcher, in a second judge, while the holder is in its hidden case.
    Watching watch(std::vector<std::string> options = {}) {
        workspace.write("watcher.py", "");
        const Command command = grading([=]() mutable {
            options.insert(options.end(), {"watcher.py", "--examples"});
            return options;
        }());
        start_holder(options);
        workspace.write("watcher.py",
                        replaced(prying_source("watcher.py"), "@HOLDER@", std::to_string(holder)));
        Background watcher(command);
        Watching watching;
        EXPECT_TRUE(eventually([&] {
            watching.had_to_wait = waits_for_a_turn(watcher.pid());
            return watching.had_to_wait || !watcher.output().empty();
        }));
        release();
        EXPECT_EQ(holders_row()["score"], 100);
        watching.message =
            graded_rows({watcher.wait(), watcher.output(), watcher.errors()}).at(0)["message"];
        return watching;
    }
};

TEST_P(Hiding, ByNamespacesWhereTheKernelAllowsThem) {
    const bool allowed = capture(as_user({find_program("unshare").value(), "--map-root-user",
                                          "--pid", "--fork", "--mount-proc", "/bin/true"}))
                             .status == 0;
    const Watching watching = watch();
    EXPECT_THAT(watching.message, ::testing::HasSubstr("saw=[]"));
    EXPECT_FALSE(allowed && watching.had_to_wait);
}

TEST_P(Hiding, ByTakingTurnsWhereItRefusesThem) {
    with_refusals({no_namespaces}, [&] {
        const Watching watching = watch();
        EXPECT_THAT(watching.message, ::testing::HasSubstr("saw=[]"));
        EXPECT_TRUE(watching.had_to_wait);
    });
}

// Shows that the tests above can fail.
TEST_P(Hiding, WithoutTheSandboxEverythingIsSeen) {
    EXPECT_THAT(watch({"--no-sandbox"}).message,
                ::testing::HasSubstr("saw=['process', 'descriptor', 'file', 'scratch']"));
}

FOR_EACH_OF(Hiding, users_warm_and_cold());

// The reference's process stays for the whole class, and a failure on a hidden test is explained
// by further public runs.
TEST(TakingTurns, AClassWithAFoldersReferenceGetsItsGrades) {
    const Workspace workspace;
    workspace.write("twice/reference.py", "def twice(x):\n    return 2 * x\n");
    workspace.write("twice/exercise.toml", R"(title = "Twice"
function = "twice"
result = []
arguments = [{ name = "x", shape = [], range = [-100, 100] }]
examples = [{ x = 1.0 }]
)");
    workspace.write("class/function.py", "def twice(x):\n    return x + x\n");
    workspace.write("class/program.py", "print(2 * float(input()))\n");
    workspace.write("class/wrong.py", "def twice(x):\n    return 2 * abs(x)\n");
    with_refusals({no_namespaces}, [&] {
        const auto rows = grade(workspace, {"--exercise", "twice", "--jobs", "3", "class"});
        EXPECT_EQ(rows.at(0)["score"], 100) << rows;
        EXPECT_EQ(rows.at(1)["score"], 100) << rows;
        EXPECT_EQ(rows.at(2)["verdict"], "WA") << rows;
        EXPECT_FALSE(rows.at(2)["counterexample"].is_null());
    });
}

}  // namespace
}  // namespace lookback::testing
