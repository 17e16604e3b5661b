#pragma once

#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {

inline constexpr const char* solved_layers = R"(import numpy as np
from course.util import total

def scale(x, negate, mode):
    out = (-x if negate else x) * (2 if mode == "double" else 3)
    return {"out": out, "sum": total(out)}

def outer_forward(x, y):
    return x[:, None] * y[None, :], "cache"
)";

inline constexpr const char* solved_algebra = R"(import numpy as np

def direction(x):
    return x / np.sqrt((x * x).sum())
)";

// A homework of two modules in `layers/`, with members, a boolean, a choice, calls.py, compare.py,
// given/ and a forbidden call. Without `as_tree`, all of it is one file.
inline void write_layers_homework(const Workspace& workspace, bool as_tree = true) {
    const auto module = [&](const std::string& name) {
        return as_tree ? "module = \"course." + name + "\"\n" : "";
    };
    workspace.write("layers/exercise.toml", R"(title = "Layers"
arrays = "numpy"
forbid = ["norm"]
sizes = [{ name = "n", range = [2, 6] }]
)" + module("layers") + R"(
[[parts]]
function = "scale"
arguments = [
  { name = "x", shape = ["n"], range = [-9, 9] },
  { name = "negate", type = "bool" },
  { name = "mode", type = "choice", of = ["double", "triple"] },
]
examples = [{ x = [1.0, 2.0], negate = true, mode = "triple" }]

[[parts]]
function = "outer"
arguments = [
  { name = "x", shape = ["n"], range = [-9, 9] },
  { name = "y", shape = [3], range = [-9, 9] },
]
examples = [{ x = [1.0, 2.0], y = [3.0, 4.0, 5.0] }]

[[parts]]
function = "direction"
arguments = [{ name = "x", shape = ["n"], range = [1, 9] }]
examples = [{ x = [3.0, 4.0] }]
)" + module("algebra"));
    write_all(
        workspace, "layers",
        {{"statement.md", "Write the layers.\n"},
         {"calls.py", "def outer(student, x, y):\n    return student.outer_forward(x, y)[0]\n"},
         {"compare.py", "def direction(result, x):\n    return abs(result)\n"},
         {"given/course/__init__.py", ""},
         {"given/course/util.py", "def total(x):\n    return x.sum()\n"}});
    if (as_tree) {
        write_all(
            workspace, "layers",
            {{"reference/course/layers.py", std::string("# SECRET\n") + solved_layers},
             {"reference/course/algebra.py", solved_algebra},
             {"starter/course/layers.py",
              "def scale(x, negate, mode):\n    pass\n\ndef outer_forward(x, y):\n    pass\n"}});
    } else {
        workspace.write("layers/reference.py", std::string(solved_layers) + solved_algebra);
    }
}

}  // namespace lookback::testing
