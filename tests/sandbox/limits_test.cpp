#include <fmt/core.h>

#include "tests/sandbox/as_user.hpp"

namespace lookback::testing {
namespace {

class Limits : public AsEachUser {
protected:
    // Grades the folder with a correct solution after each file, which must not be affected.
    void expect_as_declared(const std::string& folder, std::vector<std::string> options) {
        const std::string correct = read_file(source_path("solution/examples/correct.py"));
        std::size_t count = 0;
        for (const fs::path& path :
             fs::directory_iterator(source_path("tests/submissions") / folder)) {
            const std::string name = path.filename();
            if (is_cold() && path.extension() != ".py") {
                continue;
            }
            workspace.write("class/" + name, read_file(path));
            workspace.write("class/" + name + "_next.py",
                            fmt::format("{}# after {}\n", correct, name));
            count += 2;
        }
        options.insert(options.end(), {"class", "--jobs", "3"});
        const auto rows = graded_rows(capture(grading(options)));
        EXPECT_EQ(rows.size(), count);
        for (const auto& row : rows) {
            const fs::path name = file_name_of(row);
            EXPECT_EQ(unmet_expectations(workspace.read("class" / name), row), "") << name;
        }
        EXPECT_TRUE(fs::is_empty(scratch_root()));
    }
};

TEST_P(Limits, GiveEachExcessItsVerdict) {
    expect_as_declared("limits", {"--time-limit", "1", "--memory-limit", "128"});
}

FOR_EACH_OF(Limits, users_warm_and_cold());

using CompilerLimits = Limits;

TEST_P(CompilerLimits, StopBombs) {
    expect_as_declared("bombs", {});
}

FOR_EACH_OF(CompilerLimits, users());

}  // namespace
}  // namespace lookback::testing
