#pragma once

#include <string>

#include "tests/support/workspace.hpp"

// A small homework whose work is a package, for tests of the server and its workers.
namespace lookback::testing {

inline constexpr const char* right_center =
    "def center(x):\n    middle = x.mean()\n    return {'middle': middle, 'rest': x - middle}\n";
inline constexpr const char* right_norm = "def norm(x):\n    return (x * x).sum() ** 0.5\n";
// Twice the answer.
inline constexpr const char* doubled_norm = "def norm(x):\n    return 2 * (x * x).sum() ** 0.5\n";
inline constexpr const char* norm_by_library =
    "import numpy\ndef norm(x):\n    return numpy.linalg.norm(x)\n";
// The mistake `no-root`.
inline constexpr const char* norm_without_root = "def norm(x):\n    return (x * x).sum()\n";

// Gives the folder's name, which is also the exercise's.
inline std::string write_layers_exercise(const Workspace& workspace) {
    workspace.write("layers/exercise.toml", R"(title = "Layers"
arrays = "numpy"
module = "course.layers"
forbid = ["norm"]
sizes = [{ name = "n", range = [1, 6] }]
arguments = [{ name = "x", shape = ["n"], range = [-10, 10] }]

[[parts]]
function = "center"

[[parts]]
function = "norm"
weight = 2

[parts.mistakes.no-root]
explanation = "The root is missing."
hint = "Try a vector with one entry."
)");
    workspace.write("layers/reference/course/layers.py", std::string(right_center) + right_norm);
    workspace.write("layers/given/course/__init__.py", "");
    workspace.write("layers/wrong/norm/no-root.py", norm_without_root);
    return "layers";
}

}  // namespace lookback::testing
