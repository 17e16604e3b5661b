// Whatever the state of the machine, a grade is right or it is JE.
#include <gmock/gmock.h>
#include <unistd.h>

#include <future>

#include "judge/support/text.hpp"
#include "tests/support/expectations.hpp"
#include "tests/support/without_landlock.hpp"

namespace lookback::testing {
namespace {

using ::testing::HasSubstr;

const std::string correct_python = source_path("solution/examples/correct.py");
const std::string correct_cpp = source_path("solution/examples/correct.cpp");

// Runs `grade` from a shell that has first run `preparation`.
Captured grade_after(const Workspace& workspace, const std::string& preparation,
                     std::vector<std::string> paths) {
    paths.insert(paths.begin(), {"grade", "--json", "--regrade"});
    Command command = workspace.command(std::move(paths));
    command.arguments.insert(command.arguments.begin(),
                             {"/bin/bash", "-c", preparation + "; exec \"$0\" \"$@\""});
    return capture(command);
}

void expect_accepted(const nlohmann::json& rows) {
    EXPECT_FALSE(rows.empty());
    for (const auto& row : rows) {
        EXPECT_EQ(row["verdict"], "AC") << row["file"] << row["message"];
    }
}

TEST(Machine, TheCallersSettingsChangeNoVerdict) {
    const Workspace workspace;
    const std::string folder = workspace.root() / "a folder, with spaces";
    fs::create_directory(folder);
    const std::string odd_shell =
        "umask 377; ulimit -s 1024 -n 128; trap '' CHLD PIPE SEGV ABRT; "
        "export LC_ALL=de_DE.ISO-8859-1 PYTHONPATH=/ PYTHONHOME=/nowhere "
        "NODE_OPTIONS=--frozen-intrinsics "
        "JAVA_TOOL_OPTIONS=-Xmx1m CPATH=/nowhere GCC_EXEC_PREFIX=/nowhere TMPDIR='" +
        folder + "'";
    std::vector<std::string> paths{source_path("tests/submissions/forms/deep_stack.cpp")};
    for (const char* name : {"correct.py", "correct.js", "correct_program.c", "Correct.java"}) {
        paths.push_back(workspace.write(fs::path(folder) / name,
                                        read_file(source_path("solution/examples") / name)));
    }
    expect_accepted(graded_rows(grade_after(workspace, odd_shell, paths)));
}

TEST(Machine, AMissingToolchainIsAJudgeErrorThatNamesThePackage) {
    Workspace workspace;
    workspace.set("PATH", workspace.root().string());
    for (const auto& [name, package] : {std::pair("correct.py", "apt install python3"),
                                        {"correct.js", "apt install nodejs"},
                                        {"correct.cpp", "apt install g++"},
                                        {"Correct.java", "apt install default-jdk-headless"}}) {
        const auto row = grade(workspace, {source_path("solution/examples") / name}).at(0);
        EXPECT_EQ(row["verdict"], "JE");
        EXPECT_TRUE(row["score"].is_null());
        EXPECT_THAT(row["message"].get<std::string>(), HasSubstr(package));
    }
    const Captured doctor = workspace.run({"doctor"});
    EXPECT_EQ(doctor.status, 3);
    EXPECT_THAT(doctor.output, HasSubstr("apt install nodejs"));
}

// Makes an empty virtual environment the only Python, and gives the folder for its packages.
fs::path use_only_a_venv(Workspace& workspace) {
    const fs::path venv = workspace.root() / "venv";
    EXPECT_EQ(capture({{"/usr/bin/python3", "-m", "venv", "--without-pip", venv}}).status, 0);
    workspace.set("PATH", (venv / "bin").string());
    workspace.set("HOME", workspace.root().string());
    return fs::directory_iterator(venv / "lib")->path() / "site-packages";
}

void expect_judge_error_naming(const nlohmann::json& row, const std::string& name) {
    EXPECT_EQ(row["verdict"], "JE");
    EXPECT_TRUE(row["score"].is_null());
    EXPECT_THAT(row["message"].get<std::string>(), HasSubstr(name));
}

TEST(Machine, AMissingPackageIsAJudgeErrorThatNamesIt) {
    Workspace workspace;
    const fs::path packages = use_only_a_venv(workspace);
    const auto grade_one = [&](const char* name) {
        return grade(workspace, {source_path("tests/submissions") / name}).at(0);
    };
    expect_judge_error_naming(grade_one("forms/numpy_array.py"), "numpy");
    expect_accepted(grade(workspace, {correct_python}));

    fs::create_directory_symlink("/usr/lib/python3/dist-packages/numpy", packages / "numpy");
    EXPECT_EQ(grade_one("forms/numpy_array.py")["score"], 100);
    expect_judge_error_naming(grade_one("libraries/uses_scipy.py"), "scipy");
}

TEST(Machine, ABrokenPackageIsAJudgeErrorThatNamesIt) {
    Workspace workspace;
    const fs::path packages = use_only_a_venv(workspace);
    workspace.write(packages / "broken.py", "raise OSError('a library is missing')\n");
    workspace.write(packages / "partly/__init__.py", "");
    workspace.write(packages / "partly/broken.py", "raise OSError('a library is missing')\n");
    for (const std::string module : {"broken", "partly.broken"}) {
        workspace.write("uses.py", "from " + module + " import attentionWeights\n");
        expect_judge_error_naming(grade(workspace, {"uses.py"}).at(0), module);
    }
}

TEST(Machine, ImportingAPackageIsOutsideTheLimits) {
    Workspace workspace;
    workspace.write(use_only_a_venv(workspace) / "heavy.py", R"(import time
ballast = b"x" * (100 << 20)
while time.process_time() < 0.5:
    pass
)");
    workspace.write("class/function.py", "import heavy\n" + read_file(correct_python));
    workspace.write(
        "class/program.py",
        "import heavy\n" + read_file(source_path("tests/submissions/python/exit_space.py")));
    expect_accepted(
        grade(workspace, {"class", "--examples", "--time-limit", "0.2", "--memory-limit", "64"}));
}

TEST(Machine, AShimForPythonIsAskedOnceForAWholeClass) {
    Workspace workspace;
    const fs::path shim = workspace.write(
        "shims/python3", "#!/bin/sh\necho >> " + (workspace.root() / "asked").string() +
                             "\nexec /usr/bin/python3 \"$@\"\n");
    fs::permissions(shim, fs::perms::owner_all);
    workspace.set("PATH", shim.parent_path().string());
    expect_accepted(grade(workspace, {"--examples", correct_python,
                                      source_path("tests/submissions/forms/numpy_array.py")}));
    EXPECT_EQ(workspace.read("asked"), "\n");
}

// As in a container that drops capabilities.
TEST(Machine, RootGradesWithoutOverridingPermissions) {
    if (::geteuid() != 0) {
        GTEST_SKIP() << "only root has the capability";
    }
    const Workspace workspace;
    Command command = workspace.command({"grade", "--json", "--examples", correct_python});
    command.arguments.insert(command.arguments.begin(),
                             {find_program("setpriv").value(), "--bounding-set=-dac_override"});
    expect_accepted(graded_rows(capture(command)));
}

TEST(Machine, ARuntimeThatCannotStartIsAJudgeError) {
    const auto rows =
        grade(Workspace(), {source_path("solution/examples/correct.js"), "--memory-limit", "16"});
    EXPECT_EQ(rows.at(0)["verdict"], "JE") << rows;
}

TEST(Machine, WithoutLandlockItRefusesUnlessTold) {
    const Workspace workspace;
    const Captured refused = capture_without_landlock(workspace.command({"grade", correct_python}));
    EXPECT_EQ(refused.status, 3);
    EXPECT_THAT(refused.errors, HasSubstr("Landlock"));
    expect_accepted(graded_rows(capture_without_landlock(
        workspace.command({"grade", "--json", "--no-sandbox", correct_python}))));
}

TEST(Machine, DoctorFindsEverythingHere) {
    const Captured doctor = Workspace().run({"doctor"});
    EXPECT_EQ(doctor.status, 0);
    EXPECT_THAT(doctor.output, HasSubstr("Landlock"));
    EXPECT_THAT(doctor.output, ::testing::Not(HasSubstr("PROBLEM")));
}

TEST(Machine, ASharedCorruptOrUnusableCacheChangesNoVerdict) {
    Workspace workspace;
    const fs::path cache = workspace.root() / "cache";
    workspace.set("XDG_CACHE_HOME", cache.string());
    // Without its includes, this compiles only after the judge's own header.
    const std::string lenient =
        workspace.write("lenient.cpp", replaced(read_file(correct_cpp), "#include", "//"));
    const auto run = [&] { return grade(workspace, {"--regrade", correct_cpp, lenient}); };
    auto other = std::async(std::launch::async, run);
    expect_accepted(run());
    expect_accepted(other.get());

    for (const fs::path& entry : fs::directory_iterator(cache / "lookback")) {
        std::string bytes = read_file(entry);
        std::fill(bytes.begin() + std::ssize(bytes) / 2, bytes.end(), 'x');
        write_file(entry, bytes);
    }
    expect_accepted(run());

    workspace.set("XDG_CACHE_HOME", workspace.write("not-a-folder", "").string());
    expect_accepted(run());
}

TEST(Machine, NoRoomToWriteIsNeverAZero) {
    Workspace workspace;
    workspace.set("XDG_CACHE_HOME", (workspace.root() / "cache").string());
    const std::string program = source_path("solution/examples/correct_program.c");
    for (const char* kibibytes : {"4", "700", "1800", "3000"}) {
        const Captured run = grade_after(workspace, std::string("ulimit -f ") + kibibytes,
                                         {correct_python, correct_cpp, program, "--seed", "1"});
        if (run.output.empty()) {
            EXPECT_EQ(run.status, 3) << run.errors;
            continue;
        }
        for (const auto& row : graded_rows(run)) {
            EXPECT_THAT(row["verdict"].get<std::string>(), ::testing::AnyOf("AC", "JE")) << row;
        }
    }
}

}  // namespace
}  // namespace lookback::testing
