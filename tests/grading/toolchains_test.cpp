// What the judge makes of the machine's compilers and runtimes.
#include <gmock/gmock.h>

#include "judge/support/process.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/optional_packages.hpp"

namespace lookback::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

// A copy of the system's GCC whose compiler proper is this shell script.
void use_gcc_with_compiler(Workspace& workspace, const std::string& script) {
    const fs::path system_gcc = fs::canonical("/usr/bin/gcc");
    const auto ask = [&](const char* question) {
        const std::string answer = capture({{system_gcc, question}}).output;
        return fs::path(answer.substr(0, answer.find('\n')));
    };
    const fs::path compiler = ask("-print-prog-name=cc1");
    const fs::path prefix = workspace.root() / "toolchain";
    const fs::path parts = prefix / compiler.parent_path().lexically_relative("/usr");
    fs::create_directories(prefix / "bin");
    fs::create_directories(parts);
    fs::copy_file(system_gcc, prefix / "bin/gcc");
    for (const fs::path& folder :
         {compiler.parent_path(), ask("-print-libgcc-file-name").parent_path()}) {
        for (const fs::path& part : fs::directory_iterator(folder)) {
            if (part != compiler && !fs::exists(parts / part.filename())) {
                fs::create_symlink(part, parts / part.filename());
            }
        }
    }
    write_file(parts / "cc1", "#!/bin/sh\n" + script + "\nexec " + compiler.string() + " \"$@\"\n",
               0755);
    workspace.set("PATH", (prefix / "bin").string() + ":/usr/bin:/bin");
}

TEST(Toolchains, ACompilerThatIsKilledOrBrokenIsAJudgeError) {
    const std::string program = source_path("solution/examples/correct_program.c");
    for (const auto& [script, verdict] :
         {std::pair("", "AC"),
          {R"(case "$*" in *correct_program*) kill -KILL $$;; esac)", "JE"},
          {R"(case "$*" in *correct_program*) kill -HUP $$;; esac)", "JE"},
          {"echo 'stdio.h:1:1: error: damaged' >&2; exit 1", "JE"}}) {
        Workspace workspace;
        use_gcc_with_compiler(workspace, script);
        const auto row = grade(workspace, {"--examples", "--no-sandbox", program}).at(0);
        EXPECT_EQ(row["verdict"], verdict) << script << row["message"];
    }
}

TEST(Toolchains, AVersionManagersShimIsAskedOnceForAWholeClass) {
    Workspace workspace;
    const fs::path node = find_programs("node").at(0);
    const std::string real =
        capture({{node, "-p", "process.execPath"}, current_environment()}).output;
    const fs::path shim = workspace.write(
        "shims/node", "#!/bin/sh\necho >> " + (workspace.root() / "asked").string() + "\nexec " +
                          real.substr(0, real.find('\n')) + " \"$@\"\n");
    fs::permissions(shim, fs::perms::owner_all);
    workspace.set("PATH", shim.parent_path().string());
    const auto rows = grade(workspace, {source_path("solution/examples/correct.js"),
                                        source_path("solution/examples/overflow.js")});
    EXPECT_EQ(rows.at(0)["verdict"], "AC") << rows;
    EXPECT_EQ(workspace.read("asked"), "\n");
}

#ifdef __x86_64__
TEST(Toolchains, AKernelGetsItsCompilerFlags) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
        GTEST_SKIP() << "this processor cannot run the kernel";
    }
    const Workspace workspace;
    const std::string kernel = source_path("tests/submissions/kernels/avx.cpp");
    const Captured plain = workspace.run({"fuzz", kernel, "--cases", "200"});
    EXPECT_THAT(plain.output + plain.errors, HasSubstr("target specific option mismatch"));
    const Captured run =
        workspace.run({"fuzz", kernel, "--cases", "200", "--compiler-flags", "-mavx2 -mfma"});
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
}
#endif

TEST(Doctor, TriesEachLibraryAndTheExercisesPackages) {
    SKIP_WITHOUT("scipy");
    const Workspace workspace;
    workspace.write("twice/reference.py", "def twice(x):\n    return 2 * x\n");
    workspace.write("twice/exercise.toml", R"(title = "Twice"
function = "twice"
result = []
languages = ["python"]
packages = ["numpy", "no_such_package"]
[[arguments]]
name = "x"
shape = []
range = [-1, 1]
)");
    const Captured doctor = workspace.run({"doctor", "--exercise", "twice"});
    EXPECT_EQ(doctor.status, 3) << doctor.errors;
    EXPECT_THAT(doctor.output, ContainsRegex("ok +SciPy"));
    EXPECT_THAT(doctor.output, ContainsRegex("ok +numpy +twice needs it"));
    EXPECT_THAT(doctor.output, ContainsRegex("PROBLEM +no_such_package .*not installed"));
    EXPECT_THAT(doctor.output, ::testing::Not(HasSubstr("java")));
}

}  // namespace
}  // namespace lookback::testing
