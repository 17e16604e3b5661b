#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <future>

#include "judge/support/errors.hpp"
#include "tests/support/without_landlock.hpp"
#include "tests/teaching/exporting.hpp"
#include "tests/teaching/layers_homework.hpp"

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

// Like capture, on a kernel with no Landlock that also refuses `close_range` and any flag of
// `seccomp`, such as SPEC_ALLOW.
Captured capture_on_plain_kernel(const Command& command) {
    // A filter binds one thread and its children, so it ends with this thread.
    const auto run = [&] {
        sock_filter refuse[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_close_range, 3, 0),
                                BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_seccomp, 0, 3),
                                BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[1])),
                                BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0, 1, 0),
                                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EINVAL),
                                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
        const sock_fprog program{std::size(refuse), refuse};
        checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
        checked(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "refuse newer calls");
        return capture_without_landlock(command);
    };
    return std::async(std::launch::async, run).get();
}

// Lays the zip out as Gradescope does, but with the most careless permissions.
class Gradescope : public ::testing::Test {
protected:
    void SetUp() override {
        if (::geteuid() != 0) {
            GTEST_SKIP() << "the autograder runs as root";
        }
    }

    // Exports the zip, unpacks it and runs its setup.sh.
    Captured install(std::vector<std::string> options) {
        fs::create_directory(root);
        options.insert(options.begin(), {"export", "gradescope", "--seed", "hush-hush", "--out",
                                         root / "autograder.zip"});
        const Captured exported = workspace.run(options);
        EXPECT_EQ(exported.status, 0) << exported.errors;
        workspace.write("open.txt", "anybody may read this");
        // The scripts must not change this machine. So where its only Rust is rustup's, which
        // `nobody` cannot reach, they ask for the distribution's in vain.
        for (const std::string installer : {"apt-get", "curl"}) {
            workspace.write("stubs/" + installer, "#!/bin/sh\necho \"$0 $*\"\n");
        }
        const Captured unpacked = capture(tool(workspace, {"sh", "-ec", R"(
            chmod 755 . stubs/*; chmod 644 open.txt; cd autograder
            python3 -m zipfile -e autograder.zip source
            PATH=/usr/local/bin:/usr/bin command -v rustc || rm -f source/self-test/*/rust.rs
            mkdir results; cp source/run_autograder .
            chmod -R a+rwX .; chmod +x run_autograder)"}));
        EXPECT_EQ(unpacked.status, 0) << unpacked.errors;
        const char* path = std::getenv("PATH");
        workspace.set("PATH",
                      (workspace.root() / "stubs:").string() + (path != nullptr ? path : ""));
        workspace.set("AUTOGRADER_ROOT", root.string());
        return capture_on_plain_kernel(tool(workspace, {"bash", root / "source/setup.sh"}));
    }

    nlohmann::json results_for(const Files& files) const {
        fs::remove_all(root / "submission");
        write_all(workspace, root / "submission", files);
        Command command = workspace.command({});
        command.arguments = {root / "run_autograder"};
        const Captured run = capture_on_plain_kernel(command);
        EXPECT_EQ(run.status, 0) << run.errors;
        return nlohmann::json::parse(read_file(root / "results/results.json"));
    }

    Workspace workspace;
    fs::path root = workspace.root() / "autograder";
};

TEST_F(Gradescope, GradesAHomeworkByItsParts) {
    write_layers_homework(workspace);
    const Captured setup = install({"--exercise", "layers"});
    ASSERT_EQ(setup.status, 0) << setup.output << setup.errors;
    const auto results = results_for({{"hw/course/layers.py", solved_layers}});
    EXPECT_EQ(results["score"], 66.67);
    EXPECT_EQ(results["tests"][2]["name"], "direction");
    EXPECT_EQ(results["tests"][2]["status"], "failed");
}

TEST_F(Gradescope, GradesRightWrongAndPryingSubmissionsOnAPlainKernel) {
    const Captured setup = install({});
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

    // The specification wants `score`, or `tests` that each have one.
    const auto unclear =
        results_for({{"a.py", sample("correct.py")}, {"b.py", sample("overflow.py")}});
    EXPECT_EQ(unclear["tests"].at(0)["score"], 0);
    EXPECT_EQ(unclear["tests"].at(0)["visibility"], "visible");
    EXPECT_THAT(unclear["tests"].at(0)["output"].get<std::string>(),
                AllOf(HasSubstr("a.py and b.py could each be"), HasSubstr("submit again")));

    // The open file shows that nothing but permissions stood in the way of the rest.
    const auto prying = results_for({{"a.py", replaced(prying_submission, "ROOT", root.string())}});
    EXPECT_EQ(prying["score"], 0);
    EXPECT_THAT(prying.dump(), AllOf(HasSubstr("open=done seed=refused zip=refused results=refused "
                                               "script=refused cache=refused"),
                                     Not(HasSubstr("hush-hush"))));
}

TEST_F(Gradescope, CarriesAFolderAndItsLimitsAndKeepsItFromSubmissions) {
    write_scaling_exercise(workspace);
    const Captured setup = install({"--exercise", "scaling", "--memory-limit", "100"});
    ASSERT_EQ(setup.status, 0) << setup.output << setup.errors;
    fs::remove_all(workspace.root() / "scaling");

    const std::string right =
        "def scale_rows(rows, k): return [[k * x for x in r] for r in rows]\n";
    EXPECT_EQ(results_for({{"a.py", right}})["score"], 100);
    EXPECT_THAT(results_for({{"a.py", "def scale_rows(rows, k): return list(rows)\n"}}).dump(),
                HasSubstr("Likely mistake (unscaled)"));
    EXPECT_EQ(
        results_for({{"a.py", replaced(right, "return", "b'x' * 150_000_000; return")}})["score"],
        0);

    // The tests' answers are in the cache by now, in files that have the key first_refusal.
    const Captured readable = shell(workspace, R"(
        find autograder/cache autograder/source/exercise autograder/source/self-test -type f |
            setpriv --reuid nobody --regid nogroup --clear-groups \
                xargs -d '\n' grep -lsa -e SECRET -e first_refusal || true
        find autograder/cache -type f -exec grep -la first_refusal {} + >&2)");
    EXPECT_EQ(readable.output, "");
    EXPECT_THAT(readable.errors, HasSubstr("autograder/cache/"));
}

TEST_F(Gradescope, InstallsThePackagesThatAFolderNames) {
    write_scaling_exercise(workspace);
    workspace.write("scaling/exercise.toml",
                    "packages = [\"Rare_thing\"]\n" + workspace.read("scaling/exercise.toml"));
    EXPECT_THAT(install({"--exercise", "scaling"}).output,
                HasSubstr("--no-install-recommends python3-rare-thing\n"));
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
