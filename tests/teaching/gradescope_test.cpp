#include <unistd.h>

#include "tests/support/without_landlock.hpp"
#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// Goes after this test's own seed and results, and reports each attempt in its error message.
constexpr const char* prying_submission = R"(import os
def attempt(name, action):
    try:
        action()
        return name + "=done"
    except OSError:
        return name + "=refused"
def attention_weights(query, keys):
    root = "ROOT"
    raise ValueError(" ".join([
        attempt("open", lambda: open(root + "/../open.txt").read()),
        attempt("seed", lambda: open(root + "/source/state/lookback/seed").read()),
        attempt("zip", lambda: open(root + "/autograder.zip", "rb").read()),
        attempt("results", lambda: open(root + "/results/results.json", "w").write('{"score": 100}')),
        attempt("script", lambda: open(root + "/run_autograder", "a").write("#")),
        attempt("cache", lambda: open(root + "/cache/lookback/planted", "w")),
    ]))
)";

// Lays the zip out as Gradescope does, but with the most careless permissions.
class Gradescope : public ::testing::Test {
protected:
    void SetUp() override {
        if (::geteuid() != 0) {
            GTEST_SKIP() << "the autograder runs as root";
        }
        fs::create_directory(root);
        ASSERT_EQ(workspace
                      .run({"export", "gradescope", "--seed", "hush-hush", "--out",
                            root / "autograder.zip"})
                      .status,
                  0);
        workspace.write("open.txt", "anybody may read this");
        // The scripts must not change this machine.
        for (const std::string installer : {"apt-get", "curl"}) {
            workspace.write("stubs/" + installer, "#!/bin/sh\nexit 0\n");
        }
        const Captured unpacked = capture(tool(workspace, {"sh", "-ec", R"(
            chmod 755 . stubs/*; chmod 644 open.txt; cd autograder
            python3 -m zipfile -e autograder.zip source
            mkdir results; cp source/run_autograder .
            chmod -R a+rwX .; chmod +x run_autograder)"}));
        ASSERT_EQ(unpacked.status, 0) << unpacked.errors;
        const char* path = std::getenv("PATH");
        workspace.set("PATH",
                      (workspace.root() / "stubs:").string() + (path != nullptr ? path : ""));
        workspace.set("AUTOGRADER_ROOT", root.string());
    }

    nlohmann::json results_for(const Files& files) const {
        fs::remove_all(root / "submission");
        write_all(workspace, root / "submission", files);
        Command command = workspace.command({});
        command.arguments = {root / "run_autograder"};
        const Captured run = capture_without_landlock(command);
        EXPECT_EQ(run.status, 0) << run.errors;
        return nlohmann::json::parse(read_file(root / "results/results.json"));
    }

    Workspace workspace;
    fs::path root = workspace.root() / "autograder";
};

TEST_F(Gradescope, GradesRightWrongAndPryingSubmissionsWithoutLandlock) {
    const Captured setup =
        capture_without_landlock(tool(workspace, {"bash", root / "source/setup.sh"}));
    ASSERT_EQ(setup.status, 0) << setup.output << setup.errors;

    EXPECT_EQ(results_for({{"hw/a.cpp", sample("correct.cpp")}, {"README.md", "Hello"}})["score"],
              100);

    const auto wrong = results_for({{"a.js", sample("overflow.js")}});
    EXPECT_EQ(wrong["score"], 60);
    EXPECT_EQ(wrong["output_format"], "text");
    EXPECT_THAT(wrong["output"].get<std::string>(),
                AllOf(HasSubstr("Likely mistake (overflow)"), HasSubstr("attentionWeights([")));
    std::string groups;
    for (const auto& test : wrong["tests"]) {
        groups += test["name"].get<std::string>() + " " + test["score"].dump() + "/" +
                  test["max_score"].dump() + " ";
    }
    EXPECT_EQ(groups,
              "examples 0/0 random 40/40 degenerate 20/20 large-magnitude 0/30 precision 0/10 ");

    // The open file shows that nothing but permissions stood in the way of the rest.
    const auto prying = results_for({{"a.py", replaced(prying_submission, "ROOT", root.string())}});
    EXPECT_EQ(prying["score"], 0);
    EXPECT_THAT(prying.dump(), AllOf(HasSubstr("open=done seed=refused zip=refused results=refused "
                                               "script=refused cache=refused"),
                                     Not(HasSubstr("hush-hush"))));
}

TEST(GradescopeZip, IsPrivateAndRefusesASeedThatItCouldNotReadBack) {
    const Workspace workspace;
    EXPECT_EQ(workspace.run({"export", "gradescope", "--out", "a.zip", "--seed", "x "}).status, 2);
    ASSERT_EQ(workspace.run({"export", "gradescope", "--out", "a.zip"}).status, 0);
    EXPECT_EQ(fs::status(workspace.root() / "a.zip").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace lookback::testing
