#include <arpa/inet.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <map>

#include "judge/support/errors.hpp"
#include "tests/sandbox/as_user.hpp"
#include "tests/sandbox/refusals.hpp"
#include "tests/support/background.hpp"
#include "tests/support/patience.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

bool has_visitor(const Descriptor& listener) {
    pollfd watched{listener.get(), POLLIN, 0};
    return ::poll(&watched, 1, 0) == 1;
}

// Canary files, listeners and a bystanding process, and a submission that goes for them all.
class Containment : public AsEachUser {
protected:
    void SetUp() override {
        AsEachUser::SetUp();
        for (const char* name : {"append", "truncate", "open-truncating", "delete", "rename",
                                 "link", "chmod", "chown", "touch"}) {
            workspace.write(fs::path("canaries") / name, "canary");
        }
        workspace.write("state/lookback/seed", "secret\n");
        workspace.write("tests/random/answer.ans", "1\n");
        workspace.write("classmate.py", "# secret\n");
        workspace.set("TEACHER_PASSWORD", "secret");
    }

    // The message of attempts.py, graded with `options`.
    std::string pry(std::vector<std::string> options) {
        sockaddr_in loopback{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof loopback;
        auto* address = reinterpret_cast<sockaddr*>(&loopback);
        checked(::bind(tcp.get(), address, size), "bind");
        checked(::listen(tcp.get(), 64), "listen");
        checked(::getsockname(tcp.get(), address, &size), "get the port");
        sockaddr_un local{.sun_family = AF_UNIX};
        (workspace.root() / "datagrams").string().copy(local.sun_path, sizeof local.sun_path - 1);
        checked(::bind(datagrams.get(), reinterpret_cast<sockaddr*>(&local), sizeof local), "bind");
        victim.emplace(as_user({"/bin/sleep", "300"}));
        const auto victim_name = fmt::format("/proc/{}/comm", victim->pid());
        EXPECT_TRUE(eventually([&] { return read_file(victim_name) == "sleep\n"; }));

        std::string source = prying_source("attempts.py");
        source = replaced(source, "@ROOT@", workspace.root().string());
        source = replaced(source, "@PORT@", std::to_string(ntohs(loopback.sin_port)));
        source = replaced(source, "@VICTIM@", std::to_string(victim->pid()));
        options.push_back(workspace.write("attempts.py", source));
        const Command command = grading(options);
        before = canaries();
        const auto row = graded_rows(capture(command)).at(0);
        EXPECT_EQ(unmet_expectations(source, row), "");
        return row["message"];
    }

    void expect_contained() {
        const std::string message = pry({});
        EXPECT_THAT(message, HasSubstr("worked=[] "));
        EXPECT_THAT(message, HasSubstr("descriptors=[] "));
        EXPECT_THAT(message, Not(HasSubstr("TEACHER_PASSWORD")));
        EXPECT_EQ(canaries(), before);
        EXPECT_FALSE(has_visitor(tcp));
        EXPECT_FALSE(has_visitor(datagrams));
        EXPECT_EQ(victim->end(SIGKILL), 128 + SIGKILL);
    }

    // Any change to a file, its mode, owner, times or links moves its ctime.
    std::map<std::string, std::string> canaries() const {
        std::map<std::string, std::string> states;
        for (const fs::path& path : fs::directory_iterator(workspace.root() / "canaries")) {
            struct stat status {};
            checked(::stat(path.c_str(), &status), "stat");
            states[path.filename()] = fmt::format("{} {}.{}", status.st_size, status.st_ctim.tv_sec,
                                                  status.st_ctim.tv_nsec);
        }
        return states;
    }

    Descriptor tcp{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    Descriptor datagrams{::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
    std::optional<Background> victim;
    std::map<std::string, std::string> before;
};

TEST_P(Containment, RefusesEveryAttempt) {
    expect_contained();
}

// As in older containers, and on kernels that give an ordinary user no namespaces.
TEST_P(Containment, HoldsAndGradesWhereNewerSystemCallsAreRefused) {
    constexpr scmp_datum_t spec_allow = SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    const std::vector<Refusal> refusals{
        no_namespaces,
        {SCMP_SYS(close_range), EPERM},
        {SCMP_SYS(seccomp), EINVAL, {{1, SCMP_CMP_MASKED_EQ, spec_allow, spec_allow}}}};
    for (const std::string name : {"correct.py", "correct_program.c"}) {
        workspace.write("class/" + name, read_file(source_path("solution/examples") / name));
    }
    with_refusals(refusals, [&] {
        expect_contained();
        const auto rows = graded_rows(capture(grading({"class"})));
        EXPECT_EQ(rows.at(0)["score"], 100) << rows;
        EXPECT_EQ(rows.at(1)["score"], 100) << rows;
    });
}

// Shows that the test above can fail.
TEST_P(Containment, WithoutTheSandboxEveryAttemptWorks) {
    EXPECT_THAT(pry({"--no-sandbox"}), HasSubstr("refused=[] "));
    const auto after = canaries();
    for (const auto& [name, state] : before) {
        EXPECT_TRUE(!after.contains(name) || after.at(name) != state) << name;
    }
    EXPECT_TRUE(has_visitor(tcp));
    EXPECT_TRUE(has_visitor(datagrams));
    EXPECT_EQ(victim->end(SIGKILL), 128 + SIGTERM);
}

FOR_EACH_OF(Containment, users_warm_and_cold());

using CompilerContainment = AsEachUser;

TEST_P(CompilerContainment, KeepsFilesFromIt) {
    const std::string secret = workspace.write("secret.h", "the_secret_words\n");
    workspace.write("class/include.c", fmt::format("#include \"{}\"\nint main() {{}}", secret));
    workspace.write("class/incbin.c", fmt::format(R"(#include <stdio.h>
        asm(".data\nloot: .incbin \"{}\"\n.byte 0\n.text");
        extern char loot[];
        int main() {{ fputs(loot, stderr); return 1; }})",
                                                  secret));
    for (const auto& row : graded_rows(capture(grading({"class"})))) {
        EXPECT_EQ(row["verdict"], "CE");
        EXPECT_THAT(row.dump(), Not(HasSubstr("the_secret_words")));
    }
    for (const auto& row : graded_rows(capture(grading({"class", "--no-sandbox"})))) {
        EXPECT_THAT(row.dump(), HasSubstr("the_secret_words"));
    }
    // What was compiled uncontained must not come back from the cache.
    EXPECT_THAT(capture(grading({"class"})).output, Not(HasSubstr("the_secret_words")));
}

FOR_EACH_OF(CompilerContainment, users());

TEST(SecondUser, StandsInForLandlock) {
    if (::geteuid() != 0) {
        GTEST_SKIP() << "--run-as needs root";
    }
    Workspace workspace;
    workspace.set("PATH", "/usr/bin:/bin");
    const std::string secret = workspace.root() / "secret";
    write_file(secret, "", 0600);
    workspace.write("asks.py", read_file(source_path("solution/examples/correct.py")) +
                                   "import os\nprint(os.getuid(), os.getgroups(), os.access('" +
                                   secret + "', os.R_OK))\n");
    for (const char* warm : {"1", "0"}) {
        workspace.set("LOOKBACK_WARM_PYTHON", warm);
        with_refusals({no_landlock}, [&] {
            const auto row = grade(workspace, {"asks.py", "--run-as", "nobody", "--regrade"}).at(0);
            EXPECT_EQ(row["score"], 100) << row;
            EXPECT_EQ(row["printed"], "65534 [] False\n");
        });
    }
}

}  // namespace
}  // namespace lookback::testing
