#pragma once

#include <string>

#include "tests/support/workspace.hpp"

// A small folder exercise, the mean of a vector, for tests that serve more than the default one.
namespace lookback::testing {

inline constexpr const char* right_mean = "def mean(x):\n    return sum(x) / len(x)\n";
// Wrong on every case.
inline constexpr const char* mean_plus_one = "def mean(x):\n    return sum(x) / len(x) + 1\n";

// Gives the folder's name, which is also the exercise's.
inline std::string write_mean_exercise(const Workspace& workspace, const std::string& name,
                                       std::string_view reference = right_mean) {
    workspace.write(name + "/exercise.toml", R"(title = "The mean"
function = "mean"
result = []
sizes = [{ name = "n", range = [1, 20] }]
[[arguments]]
name = "x"
shape = ["n"]
range = [-1000, 1000]
)");
    workspace.write(name + "/reference.py", reference);
    workspace.write(name + "/hints/1.md", "Add them up first.\n");
    return name;
}

}  // namespace lookback::testing
