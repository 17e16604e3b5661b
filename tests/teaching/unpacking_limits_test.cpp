// Archives that unpack to far more than a class's code. Each is graded under caps on memory and
// processor time that unpacking it whole would break.
#include <fmt/core.h>

#include "judge/languages/source.hpp"
#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class UnpackingLimits : public ::testing::Test {
protected:
    // Only the soft limits, since the sandbox sets its own for what it runs.
    Captured grade_under_caps(const std::string& path) const {
        return capture(tool(workspace, {"prlimit", "--data=1000000000:", "--cpu=30:",
                                        program_path(), "grade", "--json", "--jobs", "1", path}));
    }

    // Mal's files lie between those of two students who must not notice them.
    Captured grade_class_with(Files files) const {
        files.insert(files.begin(), {"ada_1_5_a.py", sample("correct.py")});
        files.push_back({"zed_3_900_a.py", sample("correct.py")});
        workspace.write("class.zip", zip_of(files));
        return grade_under_caps("class.zip");
    }

    void expect_only_mal_fails(Files files, const std::string& cause) const {
        const Captured run = grade_class_with(std::move(files));
        EXPECT_THAT(summary_of(run), ElementsAre("ada AC 100", "mal JE null", "zed AC 100"));
        EXPECT_THAT(run.output, HasSubstr(cause));
    }

    // A tar.gz that holds one sparse file of zeros.
    std::string zeros_of_size(const std::string& size) const {
        const Captured made =
            shell(workspace,
                  fmt::format("truncate -s {} zeros; tar --sparse -czf zeros.tgz zeros", size));
        EXPECT_EQ(made.status, 0) << made.errors;
        return workspace.read("zeros.tgz");
    }

    Workspace workspace;
};

TEST_F(UnpackingLimits, SeventeenHeavyArchivesFailOnlyTheirOwner) {
    // Each is within a student's limit on code, and together they are past the class's.
    const std::string heavy = zip_of(Files(63, {"a.py", std::string(max_source_bytes, '#')}));
    Files loose;
    for (int copy = 0; copy < 17; ++copy) {
        loose.push_back({fmt::format("mal_2_{0}_part{0}.zip", 100 + copy), heavy});
    }
    expect_only_mal_fails(loose, "64 MiB of code");
    expect_only_mal_fails({{"mal_2_6_all.zip", zip_of(loose)}}, "64 MiB of code");
}

TEST_F(UnpackingLimits, ArchivesSeventeenDeepFailOnlyTheirOwner) {
    std::string nested = zip_of(Files{{"a.py", sample("correct.py")}});
    for (int depth = 1; depth < 17; ++depth) {
        nested = zip_of(Files{{"inner.zip", nested}});
    }
    expect_only_mal_fails({{"mal_2_6_hw.zip", nested}}, "more than 4 deep");
}

TEST_F(UnpackingLimits, TenGibibytesFromOneStudentFailOnlyThatStudent) {
    expect_only_mal_fails({{"mal_2_6_hw.tgz", zeros_of_size("10G")}}, "2048 MiB unpacked");
}

TEST_F(UnpackingLimits, ATarFileCannotHoldMoreThanItsHeadersSay) {
    const char* write_tar = R"(
import tarfile
with tarfile.open("hw.tgz", "w:gz") as tar:
    for number in range(20):
        member = tarfile.TarInfo(f"{number}.md")
        member.pax_headers = {"comment": "x" * 100_000}
        tar.addfile(member))";
    ASSERT_EQ(capture(tool(workspace, {"python3", "-c", write_tar})).status, 0);
    expect_only_mal_fails({{"mal_2_6_hw.tgz", workspace.read("hw.tgz")}},
                          "more than its headers say");
}

TEST_F(UnpackingLimits, ASmallDownloadOfTenGibibytesIsRefused) {
    // Each student stays within their own limit.
    const std::string zeros = zeros_of_size("250M");
    Files files;
    for (int id = 10; id < 52; ++id) {
        files.push_back({fmt::format("student_{0}_1{0}_hw.tgz", id), zeros});
    }
    zeros_of_size("10G");
    for (const Captured& run : {grade_class_with(files), grade_under_caps("zeros.tgz")}) {
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.errors, HasSubstr("past the limit of 8192 MiB unpacked"));
    }
}

}  // namespace
}  // namespace lookback::testing
