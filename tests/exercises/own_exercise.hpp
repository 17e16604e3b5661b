#pragma once

#include <gmock/gmock.h>

#include "tests/support/expectations.hpp"

namespace lookback::testing {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// An author's folder, `mine`, that starts as the mean of a vector.
class OwnExercise : public ::testing::Test {
protected:
    static constexpr std::string_view signature = R"(function = "mean"
result = []
sizes = [{ name = "n", range = [1, 50] }]
[[arguments]]
name = "x"
shape = ["n"]
range = [-1000, 1000]
)";

    OwnExercise() {
        manifest("", "");
        reference("return sum(x) / len(x)");
    }

    void manifest(std::string_view before, std::string_view after) const {
        workspace.write("mine/exercise.toml", std::string(before).append(signature).append(after));
    }

    static std::string mean(std::string_view body) {
        return "import math\ndef mean(x):\n    " + std::string(body) + "\n";
    }

    void reference(std::string_view body) const {
        workspace.write("mine/reference.py", mean(body));
    }

    Captured run(std::vector<std::string> arguments, std::string_view input = {}) const {
        arguments.insert(arguments.end(), {"--exercise", "mine"});
        return workspace.run(std::move(arguments), input);
    }

    nlohmann::json audit(int status = 0) const {
        const Captured audited = run({"audit", "--seed", "1", "--json"});
        EXPECT_EQ(audited.status, status) << audited.errors << audited.output;
        return nlohmann::json::parse(audited.output);
    }

    nlohmann::json graded(std::string_view code, const std::string& name = "solution.py") const {
        return grade(workspace, {workspace.write(name, code), "--exercise", "mine", "--seed", "1"})
            .at(0);
    }

    // What `grade` says of a folder that it refuses.
    std::string refusal() const {
        const Captured refused = run({"grade", workspace.write("solution.py", mean("return 0"))});
        EXPECT_EQ(refused.status, 2) << refused.output;
        return refused.errors;
    }

    Workspace workspace;
};

}  // namespace lookback::testing
