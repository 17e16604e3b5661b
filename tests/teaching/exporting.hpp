#pragma once

#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {

// A small exercise that has all that attention lacks: whole numbers, a constant axis, a matrix for
// a result, a relative tolerance, and a title and a statement full of special characters.
inline void write_scaling_exercise(const Workspace& workspace) {
    workspace.write("scaling/exercise.toml", R"(
title = 'Rows: 100% "scaled" & <b>bold</b>'
function = "scale_rows"
result = ["n", 2]
tolerance = 1e-3
relative_tolerance = 1e-2
languages = ["python", "cpp"]
sizes = [{ name = "n", range = [1, 5] }]

[[arguments]]
name = "rows"
shape = ["n", 2]
range = [-50.5, 50.5]

[[arguments]]
name = "factor"
shape = []
type = "int"
range = [1, 9]

[[examples]]
rows = [[1.0, 2.0], [3.0, 50.0]]
factor = 2

[mistakes.unscaled]
explanation = "SECRET explanation"
hint = "SECRET hint"
)");
    workspace.write("scaling/reference.py", R"(# SECRET reference
def scale_rows(rows, factor):
    return [[entry * factor for entry in row] for row in rows]
)");
    workspace.write("scaling/wrong/unscaled.py", R"(# SECRET mistake
def scale_rows(rows, factor):
    return rows
)");
    workspace.write("scaling/hints/1.md", "SECRET first hint\n");
    workspace.write("scaling/walkthrough.md", "SECRET walkthrough\n");
    workspace.write("scaling/cases/random/own.in", "1\n12.34375 -7\n3\n");
    workspace.write("scaling/statement.md",
                    "Return $y_i = k \\cdot x_i$.\n\n<script>alert(1)</script>\n");
}

}  // namespace lookback::testing
