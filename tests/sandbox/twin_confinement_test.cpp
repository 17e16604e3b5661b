// A child is confined in C++ if its supervisor starts it, and in Python if a fork server does. This
// holds the two to one result, as the kernel reports it. What the Landlock rules and the filters
// then refuse is tried on both in containment_test.cpp.
#include <gmock/gmock.h>

#include "judge/support/words.hpp"
#include "tests/sandbox/holder.hpp"

namespace lookback::testing {
namespace {

class TwinConfinement : public WithHolder {
protected:
    std::vector<std::string> confinement_when(const char* is_warm) {
        workspace.set("LOOKBACK_WARM_PYTHON", is_warm);
        start_holder({"--seed", is_warm});
        std::vector<std::string> lines;
        for (const char* file : {"status", "limits"}) {
            std::ifstream stream(fmt::format("/proc/{}/{}", holder, file));
            for (std::string line; std::getline(stream, line);) {
                if (starts_with_any(line, {"Max ", "Uid", "Gid", "Groups", "Cap", "NoNewPrivs",
                                           "Seccomp", "Speculation", "Umask"})) {
                    lines.push_back(line);
                }
            }
        }
        EXPECT_EQ(::getpgid(holder), holder);
        judge->end(SIGTERM);
        EXPECT_TRUE(eventually([&] { return command_line_of(holder).empty(); }));
        return lines;
    }
};

TEST_P(TwinConfinement, GivesTheSameLimitsRightsAndFilters) {
    const auto forked = confinement_when("1");
    EXPECT_THAT(forked, ::testing::Contains("NoNewPrivs:\t1"));
    EXPECT_THAT(forked, ::testing::ContainerEq(confinement_when("0")));
}

FOR_EACH_OF(TwinConfinement, users());

}  // namespace
}  // namespace lookback::testing
