#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "judge/languages/protocol.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "tests/support/workspace.hpp"

namespace lookback {
namespace {

TEST(Replies, StopAtTheFirstThatMakesNoSense) {
    std::string good;
    append_reply(good, {Reply::Kind::result, "12345678"});
    append_reply(good, {Reply::Kind::raised, "oops"});
    ASSERT_EQ(parse_replies(good).size(), 2);
    EXPECT_EQ(parse_replies(good)[1].payload, "oops");
    for (std::size_t length = 16; length < good.size(); ++length) {
        EXPECT_EQ(parse_replies(std::string_view(good).substr(0, length)).size(), 1);
    }
    for (const Reply& bad : {Reply{Reply::Kind::count_of_kinds, ""}, {Reply::Kind{-1}, ""}}) {
        std::string bytes;
        append_reply(bytes, bad);
        EXPECT_TRUE(parse_replies(bytes + good).empty());
    }
}

TEST(Cache, PruningKeepsWhatWasUsedLast) {
    const testing::Workspace workspace;
    for (const int age : {1, 2, 3}) {
        const fs::path path = workspace.write(std::to_string(age), std::string(100, 'x'));
        const std::array<timespec, 2> times{{{1000 - age, 0}, {age, 0}}};
        ASSERT_EQ(::utimensat(AT_FDCWD, path.c_str(), times.data(), 0), 0);
    }
    cache::prune(workspace.root(), 250);
    EXPECT_TRUE(fs::exists(workspace.root() / "1") && fs::exists(workspace.root() / "2"));
    EXPECT_FALSE(fs::exists(workspace.root() / "3"));
}

TEST(Spawn, AProgramThatCannotStartIsAFaultAndLeavesNoZombie) {
    EXPECT_THAT([] { capture({{"/no/such/program"}}); },
                ::testing::ThrowsMessage<JudgeFault>(::testing::HasSubstr("No such file")));
    EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1);
}

TEST(Spawn, PassesOnNoOtherDescriptorOrVariable) {
    const int open = ::open("/dev/null", O_RDONLY);
    const std::string script =
        "test -e /proc/self/fd/" + std::to_string(open) + " || echo \"-$HOME-\"";
    EXPECT_EQ(capture({{"/bin/sh", "-c", script}}).output, "--\n");
    ::close(open);
}

TEST(Printable, NeutralisesWhatSteersATerminal) {
    EXPECT_EQ(printable("Zoë\t注意\r\n"), "Zoë\t注意\n");
    EXPECT_EQ(printable("\x1b[2J\xc2\x9b\xff\xe2\x80\xae"), "\uFFFD[2J\uFFFD\uFFFD\uFFFD");
}

}  // namespace
}  // namespace lookback
