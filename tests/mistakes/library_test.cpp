#include <gmock/gmock.h>

#include "judge/support/crypto.hpp"
#include "tests/support/workspace.hpp"

namespace lookback::testing {
namespace {

Captured run_tool(const Workspace& workspace, std::vector<std::string> arguments) {
    Captured run = capture({std::move(arguments), current_environment(), workspace.root()});
    EXPECT_EQ(run.status, 0) << run.output.substr(0, 2000) << run.errors;
    return run;
}

class SuiteBuiltBy : public ::testing::TestWithParam<std::tuple<std::string, std::string>> {};

// A change to these digests changes every teacher's hidden tests, so it belongs in the changelog.
TEST_P(SuiteBuiltBy, HasTheCommittedDigests) {
    const auto& [compiler, level] = GetParam();
    const Workspace workspace;
    const std::string program = workspace.root() / "print_suite";
    run_tool(workspace,
             {find_program(compiler).value_or(compiler), "-std=c++20", level, "-ffp-contract=off",
              "-I", source_path(""), source_path("tests/mistakes/programs/print_suite.cpp"),
              "-lsodium", "-o", program});
    EXPECT_EQ(digest({run_tool(workspace, {program, "1"}).output}),
              "21cb392e33c1c8d20f898da92258c677");
    EXPECT_EQ(digest({run_tool(workspace, {program, "spring term"}).output}),
              "a35e984d51a5480f30785507d9f84ad9");
    EXPECT_EQ(digest({run_tool(workspace, {program, "1", "lengths"}).output}),
              "44f7ecd7ac35df363d73ea135ed0c92b");
}

INSTANTIATE_TEST_SUITE_P(EachCompiler, SuiteBuiltBy,
                         ::testing::Combine(::testing::Values("g++", "clang++"),
                                            ::testing::Values("-O0", "-O2")));

TEST(InstalledLibraries, ServeSomebodysOwnProperties) {
    const Workspace workspace;
    const std::string prefix = workspace.root() / "prefix";
    run_tool(workspace, {CMAKE_PROGRAM, "--install", LOOKBACK_BUILD, "--prefix", prefix});
    run_tool(workspace, {CMAKE_PROGRAM, "-S", source_path("tests/mistakes/programs/consumer"), "-B",
                         "build", "-DCMAKE_PREFIX_PATH=" + prefix});
    run_tool(workspace, {CMAKE_PROGRAM, "--build", "build"});
    const Captured run = run_tool(workspace, {workspace.root() / "build/consumer"});
    EXPECT_THAT(run.errors, ::testing::HasSubstr("Case>:\n(2 1\n"))
        << "it shrinks to two keys of one entry";
}

}  // namespace
}  // namespace lookback::testing
